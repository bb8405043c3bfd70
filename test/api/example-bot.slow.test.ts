import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ok, sharedServer } from '../support/api/client.js';
import { scratchFolder } from '../support/database/database.js';
import { describeIfInstalled } from '../support/jest/needs.js';
import { TRADITIONAL } from '../support/scenarios/play.js';
import { findProgram } from '../support/programs/programs.js';
import { lesson } from '../support/scenarios/school.js';

const python = findProgram('python3');

/** `-S` leaves Python only its standard library. */
const runBot = (args: string[], folder = 'examples/bot') =>
  new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(
      python!,
      ['-B', '-S', 'bot.py', ...args],
      { cwd: folder, env: { PATH: process.env.PATH } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Passes everything on, but loses the answers to the first new game and the first move. */
async function startLossyProxy() {
  const toLose = new Set(['sessions', 'moves']);
  const replayed: string[] = [];
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request;
    const route = url!.split('/').at(-1)!;
    const onward = forward(sharedServer.url + url, { method, headers, agent: false }, (answer) => {
      if (answer.headers['idempotent-replayed']) replayed.push(route);
      if (toLose.delete(route)) answer.resume().on('end', () => response.destroy());
      else answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    });
    request.pipe(onward);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, replayed };
}

describeIfInstalled(python, 'Install python3.')('the example bot', () => {
  test('signs up, and practises', async () => {
    expect(await runBot(['--server', `${sharedServer.url}/`, '--games', '1'])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Playing as .+\nGame 1: score \d+, .*\nOn average, choices cost \d/s),
      stderr: '',
    });
  });

  test('spends no attempt or roll on a lost answer, and prints the cost that the board has', async () => {
    const { alpha, work } = await lesson({ ...TRADITIONAL, attempts: 2, games: 2, metric: 'decisions' });
    const proxy = await startLossyProxy();
    const args = ['--server', proxy.url, '--code', alpha.signInCode, '--assignment', work.id, '--games', '2'];
    const { code, stdout } = await runBot(args);
    expect(code).toBe(0);
    expect(proxy.replayed).toEqual(['sessions', 'moves']);
    const { entry } = await ok(alpha.get(`${work.path}/leaderboard/me`));
    expect(entry.games).toBe(2);
    expect(Math.abs(Number(/On average, choices cost (\S+)/.exec(stdout)![1]) - entry.value)).toBeLessThan(0.006);
    expect(await runBot(args)).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*attempts[^\n]*\n$/) });
  });

  test("names a pupil's mistake, and takes the same attempt up again", async () => {
    // Twenty turns are all but sure to hold a choice of tiles.
    const rules = { rounds: 20, shutWins: false };
    const { alpha, work } = await lesson({ ...TRADITIONAL, rules, attempts: 1 });
    const folder = scratchFolder();
    cpSync('examples/bot', folder, { recursive: true });
    writeFileSync(join(folder, 'strategy.py'), 'def choose_tiles(*_): return [99]\ndef choose_dice(*_): return 2\n');
    const args = ['--server', sharedServer.url, '--code', alpha.signInCode, '--assignment', work.id, '--games', '1'];
    expect(await runBot(args, folder)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^choose_tiles returned \[99\], which is not one of \[\[/),
    });
    expect(await runBot(args)).toMatchObject({ code: 0, stdout: expect.stringContaining('Game 1: score') });
  });
});
