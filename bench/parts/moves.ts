import { median } from 'simple-statistics';
import { floorPlayer, peerPlayer } from '../peer/players.js';
import { begin, client, type Client, playThrough, signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { beginLongGame, flatOut, type Load, LONG_GAME, type Player } from '../support/load.js';
import { oddsbox, postgres, rival } from '../support/servers.js';
import { alternate, millisecondsOf } from '../support/timing.js';
import { beginWatched } from '../support/watching.js';

const PLAYERS = 32;
const ROUND = 2000;
const ONE_ROUND = { game: 'shut-the-box' };

const everyone = <T>(make: () => Promise<T>) => Promise.all(Array.from({ length: PLAYERS }, make));
const rates = (loads: Load[]) => loads.map(({ perSecond }) => perSecond);
const p99s = (loads: Load[]) => loads.map(({ p99 }) => p99);

/** Each round has new games, begun before the clock starts. That spares the peer, which rewrites its log every move. */
const roundOf = (pupils: Client[], sit: (pupil: Client) => Promise<Player>) => async () =>
  flatOut(ROUND, await Promise.all(pupils.map(sit)));

export default async function* moves(): AsyncIterable<Figure> {
  const cluster = await postgres();
  const [server, peerUrl, floorUrl] = await Promise.all([
    oddsbox(cluster),
    rival('boardgame-io', cluster),
    rival('floor', cluster),
  ]);
  const pupils = await everyone(() => signUp(server));
  const peerCommits = async () => (await client(peerUrl).get('/commits')).commits;

  const { peer, floor, plain, watched } = await alternate(7, {
    peer: async () => flatOut(ROUND, await everyone(() => peerPlayer(peerUrl, LONG_GAME)), peerCommits),
    plain: roundOf(pupils, beginLongGame),
    watched: roundOf(pupils, watchedGame),
    floor: async () => flatOut(ROUND, await everyone(() => floorPlayer(floorUrl))),
  });
  yield* speedOf('The peer', peer);
  yield* speedOf('The floor', floor);
  yield* speedOf('Oddsbox', plain);
  yield* speedOf('Oddsbox, every stream open', watched);
  yield { name: 'Oddsbox / the peer', values: ratios(rates(plain), rates(peer)), atLeast: 4 };
  yield { name: 'Oddsbox / the peer, p99', values: ratios(p99s(plain), p99s(peer)), atMost: 1 };
  yield { name: 'Oddsbox / the floor', values: ratios(rates(plain), rates(floor)) };
  yield { name: 'Oddsbox, every stream open / the peer', values: ratios(rates(watched), rates(peer)) };

  const alone = await oddsbox();
  const { games, embedded } = await alternate(3, {
    games: roundOf(pupils, async (pupil) => ({ move: () => playThrough(pupil, ONE_ROUND) })),
    embedded: roundOf(await everyone(() => signUp(alone)), beginLongGame),
  });
  yield* speedOf('Oddsbox, embedded', embedded);
  yield { name: 'Whole ranked games', values: rates(games), unit: '/s' };

  const lateOverEarly = [];
  for (const pair of await Promise.all(pupils.slice(0, 15).map(oldAndYoung))) lateOverEarly.push(await costOfAge(pair));
  yield { name: 'Move 500 / move 10', values: lateOverEarly, atMost: 1.25 };
}

function* speedOf(name: string, loads: Load[]): Iterable<Figure> {
  yield { name: `${name}: moves`, values: rates(loads), unit: '/s' };
  yield { name: `${name}: p99`, values: p99s(loads), unit: 'ms' };
}

async function watchedGame(pupil: Client): Promise<Player> {
  const { move, close } = await beginWatched(pupil, LONG_GAME);
  return {
    move,
    async leave() {
      if (await close()) throw new Error('A stream did not give each event once, in order');
    },
  };
}

async function oldAndYoung(pupil: Client) {
  const [old, young] = [await begin(pupil, LONG_GAME), await begin(pupil, LONG_GAME)];
  for (let move = 1; move < 490; move++) await old.move();
  return { old, young };
}

/** The twenty moves around the 500th of one session, over the twenty around the 10th of another, taken by turns. */
async function costOfAge({ old, young }: Record<'old' | 'young', Player>) {
  const { late, early } = await alternate(20, {
    late: () => millisecondsOf(old.move),
    early: () => millisecondsOf(young.move),
  });
  return median(late) / median(early);
}
