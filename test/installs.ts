// Installs Oddsbox outside the checkout, from its tarball and from the last commit, and plays a game on each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './support/database.js';
import { playReadmeGame } from './support/readme.js';
import { killServers, startServer } from './support/server.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (cwd: string, program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: 'utf8' });

async function tryInstall(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

  const command = join(project, 'node_modules/.bin/oddsbox');
  assert.equal(run(project, command, '--version').trim(), version);
  assert.match(run(project, command, '--help'), /Usage: oddsbox.*--lan/s);

  const server = await startServer({ DATA_DIR: join(project, 'data') }, [], command);
  assert.equal((await playReadmeGame(server.url)).items[0].games, 1);
  assert.equal((await fetch(`${server.url}/docs`)).status, 200);
  assert.equal(await server.stop(), 0);
  console.log(`Played a game on ${source}`);
}

const folder = (process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'oddsbox-')));
try {
  run('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
  await tryInstall(join(folder, `oddsbox-${version}.tgz`));
  await tryInstall(`git+${pathToFileURL('.')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  await killServers();
  rmSync(folder, { recursive: true });
}
