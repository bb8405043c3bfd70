import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../test/support/server/server.js';
import { LONG } from '../support/classroom.js';
import { begin, signUp } from '../support/client.js';
import type { Figure } from '../support/figures.js';
import { oddsbox, postgres } from '../support/servers.js';

const GAMES = 5;
const LONGEST = { ...LONG, rules: { ...LONG.rules, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] } };
const BOTS = Array(7).fill({ kind: 'bot', strategy: 'best' });

export default async function* finishing(): AsyncIterable<Figure> {
  const preload = new URL('../support/stalls-preload.js', import.meta.url);
  const server = await oddsbox(await postgres(), `--import=${preload.href}`);
  const [teacher, pupil] = [await signUp(server), await signUp(server)];
  const { id, joinCode } = await teacher.post('/v1/classes', { name: 'Year 7' });
  await pupil.post('/v1/classes/join', { code: joinCode });

  for (const [name, terms, bots] of [
    ['200 rounds, alone', LONG, []],
    ['200 rounds, 12 tiles, 7 bots', LONGEST, BOTS],
  ] as const) {
    const assignment = await teacher.post(`/v1/classes/${id}/assignments`, { title: name, ...terms });
    const values = [];
    while (values.length < GAMES) {
      const game = await begin(pupil, { assignmentId: assignment.id, seats: [{ kind: 'me' }, ...bots] });
      while (game.state().round < LONG.rules.rounds) await game.move();
      await longestStall(server);
      while (!game.isOver()) await game.move();
      values.push(await longestStall(server));
    }
    yield { name: `Longest stall: ${name}`, values, unit: 'ms', atMost: 50 };
  }
}

/** The monitor takes no sample across a reset, so it is given a moment on either side. */
async function longestStall({ child }: Server) {
  await sleep(20);
  child.kill('SIGUSR2');
  const [printed] = await once(child.stderr, 'data');
  await sleep(20);
  return Number(printed);
}
