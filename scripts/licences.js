import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Packages that carry a copy of another package's code, which esbuild cannot see. */
const COPIED_CODE = { 'node_modules/read-excel-file': ['node_modules/saxen'] };

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file ? readFileSync(`${folder}/${file}`) : JSON.parse(readFileSync(`${folder}/package.json`)).license;
}

/** For the packages that went into these builds of esbuild's. */
export function writeLicences(file, builds) {
  const folders = builds
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => /.*node_modules\/(@.+?\/)?[^/]+/.exec(path)?.[0] ?? [])
    .flatMap((folder) => [folder, ...(COPIED_CODE[folder] ?? [])]);
  const notices = [...new Set(folders)].map(
    (folder) => `# ${folder.replace(/.*node_modules\//, '')}\n\n${licenceOf(folder)}`,
  );
  writeFileSync(file, notices.join('\n\n'));
}
