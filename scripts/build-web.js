// Bundles the pages into dist/web, each file with a gzipped twin.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import ts from 'typescript';
import { writeGuide } from './build-guide.js';
import { LANGUAGES } from './languages.js';
import { writeLicences } from './licences.js';
import { ESBUILD_OPTIONS } from './oldest-browsers.js';
import { oneFirstScript } from './one-first-script.js';
import { createPlayFilter, buildPageWords } from './page-words.js';
import { readCatalogues } from './translations.js';

const outdir = 'dist/web';
const options = { outdir, bundle: true, minify: true, logLevel: 'warning', ...ESBUILD_OPTIONS };

/** esbuild checks that a script is ES5, but cannot make it so. */
const toEs5 = {
  name: 'es5',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: ts.transpile(readFileSync(path, 'utf8'), { target: 'es5', module: 'esnext' }),
    })),
};

rmSync(outdir, { recursive: true, force: true });
const buildPages = (entryPoints, plugins = []) =>
  build({
    ...options,
    entryPoints,
    plugins,
    format: 'esm',
    splitting: true,
    loader: { '.woff2': 'file' },
    // The messages come parsed.
    alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
    metafile: true,
  });
const PLAY = 'src/web/play/main.tsx';
const START = 'src/web/start.ts';
// Built with the others, /play would be cut into more pieces, which compress less well.
const play = await buildPages({ play: PLAY }, [oneFirstScript(PLAY)]);
const leaderboard = await buildPages({ leaderboard: 'src/web/leaderboard/main.tsx' });
const pages = [
  await buildPages({ home: 'src/web/home/main.tsx', teach: 'src/web/teach/main.tsx' }),
  play,
  leaderboard,
  await buildPages({ lti: 'src/web/lti/main.tsx' }),
  await buildPages({ admin: 'src/web/admin/main.tsx' }),
];
await build({ ...options, entryPoints: { theme: 'src/web/theme/main.ts' } });
const writeWords = (name, words) =>
  writeFileSync(`${outdir}/words-${name}.js`, `var oddsboxWords=${JSON.stringify(words)};\n`);
/** A script that holds any of these is drawn only after `loadAllWords`, so the first move does not wait for its sentences. */
const WITH_ALL_WORDS = [
  'src/web/rule-editor/',
  'src/web/play/lab/',
  'src/web/play/daily/',
  'src/web/play/tournament/',
  'src/web/tournaments/',
];
const usesFirstWords = ([, { inputs }]) =>
  !Object.keys(inputs).some((path) => WITH_ALL_WORDS.some((folder) => path.startsWith(folder)));
// The public leaderboard shares /play's words, and the starting script reads them on both pages.
const scripts = [play, leaderboard].flatMap(({ metafile }) => Object.entries(metafile.outputs));
const readers = [...scripts.filter(usesFirstWords).map(([path]) => path), START];
const isForPlay = createPlayFilter(readers.map((path) => readFileSync(path, 'utf8')).join('\n'));
const languages = readCatalogues();
for (const [language, messages] of Object.entries(languages)) {
  writeWords(language, buildPageWords(language, messages));
  writeWords(`play-${language}`, buildPageWords(language, messages, isForPlay));
}

const isForEmbed = (id) => ['page.too-old', 'page.embedded-game', 'page.embedded-board'].includes(id);
const embedWords = Object.keys(LANGUAGES).map((language) => [
  language,
  buildPageWords(language, languages[language], isForEmbed).messages,
]);
// Classic scripts, which must run even in a browser that is too old to play, to say so.
await build({
  ...options,
  entryPoints: [START, 'src/web/embed.ts'],
  target: 'es5',
  mangleProps: /^_[a-z]/,
  define: { WORDS: JSON.stringify(Object.fromEntries(embedWords)) },
  plugins: [toEs5],
});
cpSync('src/web/common/icon.svg', `${outdir}/icon.svg`);

await build({ ...options, entryPoints: ['src/web/teach/guide.css'] });
writeGuide(`${outdir}/guide`);

writeLicences(`${outdir}/licences.txt`, pages);

for (const name of readdirSync(outdir).filter((name) => /\.(js|css)$/.test(name)))
  writeFileSync(`${outdir}/${name}.gz`, gzipSync(readFileSync(`${outdir}/${name}`), { level: 9 }));
