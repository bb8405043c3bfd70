import { Module } from '@nestjs/common';
import { CatalogueController } from './catalogue.controller.js';
import { Solving } from './solving.js';

@Module({ controllers: [CatalogueController], providers: [Solving], exports: [Solving] })
export class CatalogueModule {}
