import { execFileSync } from 'node:child_process';

// Generating never runs Prisma's native schema engine, and naming any existing file in its place skips the download.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], { env });
