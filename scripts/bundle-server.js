// Replaces dist/main.js with the whole command in a few files. Most of a start was finding and loading some 2,000 modules.
import { readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { build, transformSync } from 'esbuild';
import { writeLicences } from './licences.js';

/** These are also loaded by path, or load files by path, or are Nest's options that are not installed. */
const LEFT_OUT = [
  'class-transformer/storage',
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

/** Threads, pages and migrations are still found from where the compiler put each module. */
const inPlace = {
  name: 'in place',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const place = relative('dist', path).replaceAll(sep, posix.sep);
      if (place.startsWith('..')) return undefined;
      const url = `new URL(${JSON.stringify(place)}, import.meta.url).href`;
      const contents = readFileSync(path, 'utf8').replaceAll('import.meta.url', url);
      // A DTO's name is its schema's. Keeping every name would cost a call for each closure that is made.
      return { contents: path.endsWith('.dto.js') ? transformSync(contents, { keepNames: true }).code : contents };
    }),
};

/** Otherwise it would load a second class-validator as the server starts. */
const plainRequire = {
  name: 'plain require',
  setup: ({ onLoad }) =>
    onLoad({ filter: /mapped-types.dist.type-helpers/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('const require = createRequire(import.meta.url);', ''),
    })),
};

/** class-validator would load the world's dialling rules, though no field is a phone number. */
const noPhones = {
  name: 'no phones',
  setup: ({ onLoad }) => onLoad({ filter: /libphonenumber-js/ }, () => ({ contents: '' })),
};

const bundled = await build({
  entryPoints: ['dist/main.js'],
  outdir: 'dist',
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  minifyWhitespace: true,
  lineLimit: 200,
  format: 'esm',
  platform: 'node',
  external: LEFT_OUT,
  // Where there is none, `pg` loads all of `fetch` to learn that it is not on Cloudflare.
  define: { navigator: '{ "userAgent": "Node.js" }' },
  plugins: [inPlace, plainRequire, noPhones],
  banner: { js: BANNER },
  metafile: true,
  logLevel: 'error',
});
writeLicences('dist/licences.txt', [bundled]);
