import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** These are also loaded by path, or load files by path, or are Nest's options that are not installed. */
const LEFT_OUT = [
  'class-transformer',
  'fs-native-extensions',
  'piscina',
  'reflect-metadata',
  'swagger-ui-dist',
  '@fastify/multipart',
  '@fastify/view',
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/websockets',
];

/** Splitting keeps no order among chunks, and each decorator needs `reflect-metadata` first. */
const BANNER = `import 'reflect-metadata';
  const require = process.getBuiltinModule('module').createRequire(import.meta.url);`;

/** Threads, pages and migrations are still found in the build. */
const inPlace: Plugin = {
  name: 'in place',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.m?js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    })),
};

/** The built command in a few files. Half the cost of a start is finding and loading its modules. */
export async function bundle(main: string, outdir: string) {
  await build({
    entryPoints: [main],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    keepNames: true,
    minifyWhitespace: true,
    format: 'esm',
    platform: 'node',
    external: LEFT_OUT,
    plugins: [inPlace],
    banner: { js: BANNER },
    logLevel: 'error',
  });
  symlinkSync(resolve('node_modules'), join(outdir, 'node_modules'), 'junction');
  return join(outdir, 'main.mjs');
}
