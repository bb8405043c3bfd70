import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module.js';
import { BankController } from './bank.controller.js';
import { BankService } from './bank.service.js';
import { Winnings } from './winnings.js';

@Module({ imports: [SessionsModule], controllers: [BankController], providers: [BankService, Winnings] })
export class BankModule {}
