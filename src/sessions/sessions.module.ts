import { Module } from '@nestjs/common';
import { SessionStore } from './session.store.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';

@Module({ controllers: [SessionsController], providers: [SessionsService, SessionStore], exports: [SessionsService] })
export class SessionsModule {}
