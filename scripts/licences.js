import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file ? readFileSync(`${folder}/${file}`) : JSON.parse(readFileSync(`${folder}/package.json`)).license;
}

/** For the packages that went into these builds of esbuild's. */
export function writeLicences(file, builds) {
  const folders = builds
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => /.*node_modules\/(@.+?\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].map(
    (folder) => `# ${folder.replace(/.*node_modules\//, '')}\n\n${licenceOf(folder)}`,
  );
  writeFileSync(file, notices.join('\n\n'));
}
