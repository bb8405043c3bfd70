import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { anyone, client, ok, signUp } from '../support/api/client.js';
import { freshDatabase, scratchFolder } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { begin, playGame, TEN_CASES } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { ADMIN_TOKEN, launch, startServer, type Server, type Settings } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

const newPath = () => join(scratchFolder(), 'new');
const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();
const refusal = (reason: RegExp) => ({ code: 1, said: expect.stringMatching(reason) });
const success = { code: 0, said: expect.stringMatching(/rows? so far.*(Ex|Im)ported [\d,]+ rows/s) };

async function oddsbox(command: string, file: string, settings: Settings, main?: string) {
  const { exited, output } = launch(settings, [command, file], main);
  return { code: await exited, said: output.stderr };
}

function fileOf(bytes: Buffer) {
  const file = newPath();
  writeFileSync(file, bytes);
  return file;
}

const backup = newPath();
let source: Settings, token: string, paths: string[], answers: unknown[];
let asked: { token: string; paths: string[] }[];
const ask = (server: Server) =>
  Promise.all(asked.flatMap(({ token, paths }) => paths.map((path) => ok(client(token, server).get(path)))));

beforeAll(async () => {
  const server = await startServer();
  const player = await signUp('小明 "\\N" 🎲', server);
  const won = await playGame(player, TEN_CASES);
  await playGame(player);
  const unfinished = await begin(player, TEN_CASES);
  await ok(unfinished.move({ type: 'pick', box: 3 }));
  paths = [unfinished.path, `/v1/sessions/${won.id}/events`, '/v1/sessions', '/v1/players/me/bank/entries'];
  paths.push('/v1/players/me', '/v1/leaderboards/deal-or-no-deal/ten-cases', '/v1/leaderboards/shut-the-box/golf');

  const site = await newSite({ origins: ['https://maths.example'], timeZone: 'Asia/Tokyo' }, server);
  const [maths, pupil] = [await newClass(site, server), await site.signIn('pupil-1')];
  const work = await maths.assign({ attempts: 2, closesAt: '2999-01-11T09:00Z' });
  await ok(maths.join(pupil, 'Alpha'));
  await playGame(pupil, work.attempt);
  asked = [
    { token: player.token, paths },
    { token: pupil.token, paths: [maths.path, work.path, `${work.path}/summary`] },
    { token: site.key, paths: ['/v1/site/sessions', maths.path, `${work.path}/results`] },
    { token: ADMIN_TOKEN, paths: ['/v1/sites'] },
  ];
  [source, token, answers] = [server.settings, player.token, await ask(server)];

  await server.stop();
  expect(await oddsbox('export', backup, source)).toEqual(success);
});

test('both say to stop the server that is using an embedded database', async () => {
  const server = await startServer({ DATA_DIR: await embeddedFolder() });
  expect(await oddsbox('export', newPath(), server.settings)).toEqual(refusal(/Stop that server first/));
  expect(await oddsbox('import', backup, server.settings)).toEqual(refusal(/Stop that server first/));
});

test('export and import, through a new embedded database and back, keep every answer and a live game', async () => {
  const [embedded, second, target] = [{ DATA_DIR: newPath() }, newPath(), await freshDatabase()];
  expect(await oddsbox('import', backup, embedded)).toEqual(success);
  expect(await oddsbox('export', second, embedded)).toEqual(success);
  expect(await oddsbox('import', second, target)).toEqual(success);

  const server = await startServer(target);
  const player = client(token, server);
  expect(await ask(server)).toEqual(answers);
  let session = await ok(player.get(paths[0]!));
  while (!session.result) ({ session } = await ok(player.post(`${paths[0]}/moves`, session.legalMoves[0])));
  expect((await ok(player.get('/v1/leaderboards/deal-or-no-deal/ten-cases'))).items).toMatchObject([{ games: 2 }]);
});

describe('export', () => {
  test('leaves one file, which only its owner can read', () => {
    expect(readdirSync(dirname(backup))).toEqual(['new']);
    if (process.platform !== 'win32') expect(statSync(backup).mode & 0o777).toBe(0o600);
  });

  test('does not overwrite', async () => {
    const file = fileOf(Buffer.from('homework'));
    expect(await oddsbox('export', file, source)).toEqual(refusal(/already exists/));
    expect(readFileSync(file, 'utf8')).toBe('homework');
  });

  test.each([newPath(), backup])('says in one line that the folder is missing (%#)', async (folder) => {
    const said = `oddsbox: There is no folder ${folder}. Make it first\n`;
    expect(await oddsbox('export', join(folder, 'monday'), source)).toEqual({ code: 1, said });
  });

  test('makes nothing of a folder with no database', async () => {
    const [file, DATA_DIR] = [newPath(), newPath()];
    expect(await oddsbox('export', file, { DATA_DIR })).toEqual(refusal(/no Oddsbox database/));
    expect([file, DATA_DIR].filter(existsSync)).toEqual([]);
  });
});

describe('import', () => {
  test('refuses a database that has data', async () => {
    expect(await oddsbox('import', backup, source)).toEqual(refusal(/already has data/));
  });

  test('takes a database whose only visitors looked at the daily challenge and the public keys', async () => {
    const server = await startServer();
    await ok(anyone(server).get('/v1/daily/shut-the-box/traditional'));
    expect((await (await fetch(`${server.url}/lti/keys`)).json()).keys).toHaveLength(1);
    await server.stop();
    expect(await oddsbox('import', backup, server.settings)).toEqual(success);
    expect(await runSql(server.settings, 'SELECT FROM daily_challenges')).toEqual([]);
  });

  test.each<[string, (bytes: Buffer) => Buffer, RegExp]>([
    ['is cut off', (bytes) => bytes.subarray(0, -4), /cut off/],
    ['has changed bytes', (bytes) => bytes.fill('x', 500, 504), /damaged/],
    ['has no end mark', () => gzipSync(textOf(backup).replace(/.*\n$/, '')), /cut off/],
    ['lacks a batch', () => gzipSync(textOf(backup).replace(/\n.*/, '')), /damaged/],
    ['has a short row', () => gzipSync(textOf(backup).replace(/(?<="rows":\[\[)"[\w-]*",/, '')), /damaged/],
    ['has no migrations', () => gzipSync(textOf(backup).replace('"migrations"', '"m"')), /damaged/],
    ['has no sequences', () => gzipSync(textOf(backup).replace('"sequences"', '"s"')), /damaged/],
    ['is empty', () => Buffer.alloc(0), /not an Oddsbox export/],
    ['has a later format', () => gzipSync('{"oddsbox":2}\n'), /newer Oddsbox/],
  ])('makes nothing of a file that %s', async (_name, spoil, reason) => {
    const DATA_DIR = newPath();
    expect(await oddsbox('import', fileOf(spoil(readFileSync(backup))), { DATA_DIR })).toEqual(refusal(reason));
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  test('keeps no row of a file whose rows do not fit together', async () => {
    const target = await freshDatabase();
    const orphans = textOf(backup).replace(/("table":"players".*?\[\[")\w{8}/, '$1ffffffff');
    expect(await oddsbox('import', fileOf(gzipSync(orphans)), target)).toEqual(refusal(/foreign key/));
    expect(await oddsbox('import', backup, target)).toEqual(success);
  });
});

/** A copy of Oddsbox with one more migration. */
function laterOddsbox(sql: string) {
  const root = scratchFolder();
  for (const part of ['dist', 'prisma', 'package.json']) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const folder = join(root, 'prisma/migrations/99990101000000_later');
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  return join(root, 'dist/main.js');
}

test('a later Oddsbox takes an older file, and carries tables that this one has never heard of', async () => {
  const later = laterOddsbox(`
    ALTER TABLE players ADD motto text;
    UPDATE players SET motto = 'migrated';
    CREATE TYPE mood AS ENUM ('calm');
    CREATE TABLE hens (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, egg int, mood mood);
    CREATE TABLE eggs (id int PRIMARY KEY, hen bigint REFERENCES hens, big bigint, real float8, "Note" json, words text[]);
    ALTER TABLE hens ADD FOREIGN KEY (egg) REFERENCES eggs;
    INSERT INTO hens (mood) SELECT 'calm' FROM players`);
  const [first, second, file] = [await freshDatabase(), await freshDatabase(), newPath()];
  // Empty, and already ahead of the file.
  await (await startServer(first, [], later)).stop();
  expect(await oddsbox('import', backup, first, later)).toEqual(success);
  await runSql(
    first,
    `WITH hen AS (INSERT INTO hens (egg) VALUES (1) RETURNING id)
     INSERT INTO eggs SELECT n, id, 9007199254740993, 0.1::float8 + 0.2, '{"b":  1e400, "a": "\\u0000"}', ARRAY[NULL, 'a\u2028\n,']
     FROM hen, generate_series(1, 1201) n`,
  );
  expect(await oddsbox('export', file, first, later)).toEqual(success);
  expect(await oddsbox('import', file, second)).toEqual(refusal(/newer Oddsbox \(99990101000000_later\)/));
  expect(await oddsbox('import', file, second, later)).toEqual(success);

  const found = await runSql(
    second,
    `SELECT count(*)::int, big::text, real, "Note"::text, words[2] AS word, (SELECT DISTINCT motto FROM players),
       (SELECT count(*)::int FROM hens) AS hens, nextval('hens_id_seq') > 3 AS "countsOn"
     FROM eggs GROUP BY 2, 3, 4, 5`,
  );
  const egg = { big: '9007199254740993', real: 0.1 + 0.2, Note: '{"b":  1e400, "a": "\\u0000"}', word: 'a\u2028\n,' };
  expect(found).toEqual([{ count: 1201, ...egg, motto: 'migrated', hens: 3, countsOn: true }]);
});
