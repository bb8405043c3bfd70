import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { Module } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { LtiModule } from '../lti/lti.module.js';
import { LtiPagesController } from './lti-pages.controller.js';
import { PagesController } from './pages.controller.js';

@Module({ imports: [LtiModule], controllers: [PagesController, LtiPagesController] })
export class PagesModule {}

/** Named after its contents by the bundler. */
const HASHED = /-[A-Z\d]{8}\.[\w.]+$/;

/** Serves the bundled scripts and styles. A browser keeps them, and asks each time about those that can change. */
export async function serveAssets(app: NestFastifyApplication): Promise<void> {
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL('../web', import.meta.url)),
    prefix: '/assets/',
    preCompressed: true,
    index: false,
    cacheControl: false,
    setHeaders: (reply, path) =>
      void reply.header('cache-control', HASHED.test(path) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
}
