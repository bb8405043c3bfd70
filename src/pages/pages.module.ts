import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { Module } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { PagesController } from './pages.controller.js';

@Module({ controllers: [PagesController] })
export class PagesModule {}

/** Serves the bundled scripts and styles. A browser keeps them, and asks each time whether they have changed. */
export async function serveAssets(app: NestFastifyApplication): Promise<void> {
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL('../web', import.meta.url)),
    prefix: '/assets/',
    preCompressed: true,
  });
}
