// Makes the OpenAPI document from the built server. Preview mode opens no database.
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { AppModule } from '../dist/app.module.js';
import { describeApi } from '../dist/platform/openapi/document.js';
import { WEBHOOKS } from '../dist/webhooks/description.js';

const app = await NestFactory.create(AppModule.on({}, {}), new FastifyAdapter(), { preview: true, logger: ['error'] });
export const openApiDocument = describeApi(app, WEBHOOKS);
