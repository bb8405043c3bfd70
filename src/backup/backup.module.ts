import { Module } from '@nestjs/common';
import { Checkpoints } from '../platform/database/embedded/checkpoints.js';
import { DailyBackups } from './daily-backups.js';

@Module({ providers: [Checkpoints, DailyBackups] })
export class BackupModule {}
