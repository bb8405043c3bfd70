// Bundles the pages into dist/web, each file with a gzipped twin.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const outdir = 'dist/web';
const options = { outdir, bundle: true, minify: true, target: ['es2022', 'safari15.4'], logLevel: 'warning' };

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  ...options,
  entryPoints: { home: 'src/web/home/main.tsx', play: 'src/web/play/main.tsx', teach: 'src/web/teach/main.tsx' },
  format: 'esm',
  splitting: true,
  loader: { '.woff2': 'file' },
  metafile: true,
});
// A classic script, so that it needs no attribute on its tag.
await build({ ...options, entryPoints: ['src/web/embed.ts'] });
cpSync('src/web/common/icon.svg', `${outdir}/icon.svg`);

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(@.+?\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licenceOf = (folder) =>
  readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`);
const notices = [...packages].map((folder) => `# ${folder.replace(/.*node_modules\//, '')}\n\n${licenceOf(folder)}`);
writeFileSync(`${outdir}/licences.txt`, notices.join('\n\n'));

for (const name of readdirSync(outdir).filter((name) => /\.(js|css)$/.test(name)))
  writeFileSync(`${outdir}/${name}.gz`, gzipSync(readFileSync(`${outdir}/${name}`), { level: 9 }));
