// Writes the client's types from the built server's OpenAPI document. Preview mode opens no database.
import { mkdirSync, writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTS, { astToString } from 'openapi-typescript';
import { AppModule } from '../dist/app.module.js';
import { describeApi } from '../dist/platform/openapi/document.js';
import { WEBHOOKS } from '../dist/webhooks/description.js';

const app = await NestFactory.create(AppModule.on({}, {}), new FastifyAdapter(), { preview: true, logger: ['error'] });
const types = await openapiTS(describeApi(app, WEBHOOKS), { defaultNonNullable: false });
mkdirSync('src/client/generated', { recursive: true });
writeFileSync('src/client/generated/api.ts', astToString(types));
