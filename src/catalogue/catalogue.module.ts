import { Module } from '@nestjs/common';
import { CatalogueController } from './catalogue.controller.js';
import { SolverQuota } from './solver-quota.js';

@Module({ controllers: [CatalogueController], providers: [SolverQuota], exports: [SolverQuota] })
export class CatalogueModule {}
