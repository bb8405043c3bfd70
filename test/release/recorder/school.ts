import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { ADMIN_TOKEN, type Server } from '../../support/server/server.js';
import { ask, type Question } from '../exchange.js';
import { fillLearningPlatform } from './learning-platform.js';
import { fillLessons } from './lessons.js';
import { bot, box, deal, ME, OPEN, type Game, type Person } from './recording.js';

export type School = Awaited<ReturnType<typeof fillSchool>>;

/** A legal move that turns down every offer, and who is to make it. Not always the first, so that reviews find faults. */
export function nextMove({ players }: Game, session: any) {
  const moves = session.legalMoves.filter(({ type }: any) => type !== 'deal');
  const body = moves[session.version % moves.length];
  const { token } = players.find(({ id }) => id === session.seats[body.seat].playerId)!;
  return { method: 'POST', path: `/v1/sessions/${session.id}/moves`, token, body };
}

const isOver = (session: any) => session.status === 'finished';
const isChoosing = (session: any) => session.state.boards.some(({ status }: any) => status === 'choosing');
const inPhase = (phase: string) => (session: any) => session.state.phase === phase;
const inRound = (round: number) => (session: any) => session.state.round === round;

/** Stores every kind of row, over three weeks, and stops the server. */
export async function fillSchool(start: () => Promise<Server>, setClock: (time: string) => void) {
  let [now, tickMs] = [Date.parse('2026-11-16T09:00Z'), 1000];
  let server = await start();
  const games: Game[] = [];
  const keyed: Question[] = [];

  async function send(question: Question) {
    setClock(new Date((now += tickMs)).toISOString());
    const { status, body } = await ask(server.url, question);
    assert.ok(status < 300, JSON.stringify({ question, body }));
    if (question.headers?.['idempotency-key']) keyed.push(question);
    return body;
  }
  const call =
    (method: string) =>
    (who: { token?: string }, path: string, body?: object, headers = {}) =>
      send({ method, path, token: who.token, body, headers });
  const [get, post, put, patch, remove] = [call('GET'), call('POST'), call('PUT'), call('PATCH'), call('DELETE')];
  const newKey = () => ({ 'idempotency-key': `key-${keyed.length}` });
  const signUp = (name?: string): Promise<Person> => post({}, '/v1/players', { name });
  const resign = (who: Person, game: Game) => post(who, `${game.path}/resign`, {}, newKey());

  async function begin(players: Person[], setUp: object, headers = {}) {
    const { id, joinCode } = await post(players[0]!, '/v1/sessions', setUp, headers);
    for (const guest of players.slice(1)) await post(guest, '/v1/sessions/join', { code: joinCode });
    games.push({ path: `/v1/sessions/${id}`, joinCode, players });
    return games.at(-1)!;
  }

  /** Plays until a game is as wanted, beginning again if it ends first. Its first move has a key, if that will last. */
  async function play(players: Person[], setUp: object, isWanted = isOver) {
    for (;;) {
      const game = await begin(players, setUp);
      let session = await get(players[0]!, game.path);
      for (let moves = 0; !isOver(session) && !isWanted(session); moves++)
        ({ session } = await send({ ...nextMove(game, session), headers: moves || server === first ? {} : newKey() }));
      if (isWanted(session)) return game;
    }
  }

  const first = server;
  const [ada, ming, omar] = [await signUp('Ada'), await signUp('小明 "\\N" 🎲'), await signUp()];
  for (const setUp of [box('golf'), deal('ten-cases')]) await play([ada], setUp);
  const abandoned = [
    await play([omar], box('traditional'), isChoosing),
    await play([omar], deal('ten-cases'), inPhase('offer')),
    await begin([ada, ming], box('golf', { seats: [ME, OPEN] })),
  ];
  await server.stop();
  setClock(new Date((now = Date.parse('2026-12-07T09:00Z'))).toISOString());
  server = await start();
  for (const { players, path } of abandoned) while (!isOver(await get(players[0]!, path))) await setTimeout(100);

  // Enough for the boards that ask for several games.
  for (let count = 0; count < 10; count++) await play([omar], box('traditional'));
  await play([omar], box('thai'));
  for (const preset of ['golf', 'digital', 'missionary', 'unlucky-7', 'nrich', 'traditional-thai'])
    await play([ming], box(preset));
  for (const preset of ['twenty-five-boxes', 'us-show']) await play([ming], deal(preset));
  await play([ada], box('golf', { rules: { rounds: 3, tiles: [1, 2, 3, 5, 8] }, seed: 'Monday' }));
  await play([ada], box('traditional', { seats: [ME, ...['best', 'random', 'highest-tiles', 'most-tiles'].map(bot)] }));
  await play([ada], box('thai', { seats: [ME, { ...ME, name: 'Guest' }] }));
  await play([ada, ming], box('traditional', { seats: [ME, OPEN] }));
  const dealt = await play([ada], deal('ten-cases'), inPhase('offer'));
  await post(ada, `${dealt.path}/moves`, { type: 'deal' }, newKey());
  await resign(ming, await play([ming], box('traditional'), isChoosing));
  await resign(ming, await play([ming], deal('ten-cases'), inPhase('offer')));

  const unfinished = {
    golf: await begin([ada], box('golf'), newKey()),
    traditional: await play([ada], box('traditional', { practice: true }), isChoosing),
    thai: await play([ada], box('thai'), isChoosing),
    rounds: await play(
      [ada],
      box('traditional', { rules: { rounds: 2 }, seats: [bot('random'), ME, bot('best')] }),
      inRound(2),
    ),
    together: await play(
      [ada, ming],
      box('golf', { rules: { rounds: 2, turnOrder: 'simultaneous' }, seats: [ME, OPEN] }),
      inRound(2),
    ),
    inTurn: await begin([ada, ming], box('golf', { seats: [ME, OPEN] })),
    picking: await begin([ada], deal('ten-cases'), newKey()),
    offer: await play([ada], deal('ten-cases', { practice: true }), inPhase('offer')),
    swap: await play([ming], deal('us-show'), inPhase('swap')),
    waiting: await begin([ada], box('thai', { seats: [ME, OPEN] }), newKey()),
  };

  const leaver = await signUp('Leaver');
  const left = [
    await play([ada, leaver], box('golf', { seats: [ME, OPEN] })),
    await begin([ada, leaver], box('thai', { seats: [ME, OPEN] }), newKey()),
  ];
  await remove(leaver, '/v1/players/me');
  for (const game of left) game.players = [ada];

  const teacher = await signUp('Teacher');
  const maths = await post(teacher, '/v1/classes', { name: 'Year 7 – Ω' });
  const { items: listed } = await post(teacher, `/v1/classes/${maths.id}/members`, {
    names: ["Zoë O'Neil, Jr", '=Beta "B"', 'Gamma'],
  });
  const signIn = ({ signInCode }: any): Promise<Person> => post({}, '/v1/players/sign-in', { code: signInCode });
  const [zoe, beta] = [await signIn(listed[0]), await signIn(listed[1])];
  await post(ada, '/v1/classes/join', { code: maths.joinCode, name: 'Ada L' });
  const assign = (who: { token: string }, { id }: any, title: string, terms: object) =>
    post(who, `/v1/classes/${id}/assignments`, { title, ...terms });
  const work = {
    limited: await assign(
      teacher,
      maths,
      'Choices',
      box('traditional', { attempts: 2, closesAt: '2026-12-18T15:00Z' }),
    ),
    rounds: await assign(teacher, maths, 'Dice', box('golf', { rules: { rounds: 2 }, showTheory: false })),
    banker: await assign(teacher, maths, 'The banker', deal('ten-cases', { advice: true })),
    early: await assign(teacher, maths, 'Next term', box('thai', { opensAt: '2027-01-11T09:00Z' })),
    closed: await assign(teacher, maths, 'Last week', box('thai')),
  };
  const attempt = ({ id }: any, seats?: object[]) => ({ assignmentId: id, seats });
  for (const each of [work.limited, work.limited, work.banker, work.closed]) await play([zoe], attempt(each));
  await resign(ada, await begin([ada], attempt(work.limited)));
  await play([zoe, beta], attempt(work.rounds, [ME, OPEN, bot('best')]));
  const unadvised = await play([ada], attempt(work.rounds), inRound(2));
  await play([beta], attempt(work.banker), inPhase('offer'));
  await play([beta], attempt(work.limited), isChoosing);
  await patch(teacher, `/v1/assignments/${work.closed.id}`, { closesAt: new Date(now).toISOString() });

  // Apart from all else, so that correcting it changes few answers. Dice cannot be chosen, so each try has a new pupil.
  const apart = games.length;
  const luckyTeacher = await signUp('Lucky teacher');
  const luckyClass = await post(luckyTeacher, '/v1/classes', { name: 'Lucky' });
  const luckyWork = await assign(luckyTeacher, luckyClass, 'First to 7', box('lucky-7'));
  let lucky;
  while (!lucky) {
    const pupil = await signUp('Unlucky');
    await post(pupil, '/v1/classes/join', { code: luckyClass.joinCode });
    await begin([pupil], attempt(luckyWork, [bot('best'), ME]));
    const [game] = games.splice(apart);
    if (isOver(await get(pupil, game!.path))) lucky = { teacher: luckyTeacher, pupil, game: game!, work: luckyWork };
    else await remove(pupil, '/v1/players/me');
  }
  await remove(luckyTeacher, `/v1/classes/${luckyClass.id}/join-code`);

  const made = await post({ token: ADMIN_TOKEN }, '/v1/sites', {
    name: 'Maths Club',
    origins: ['https://maths.example'],
    timeZone: 'Pacific/Auckland',
  });
  const site = { id: made.id, token: made.key };
  const users: Person[] = [
    await put(site, '/v1/site/players/-Nx7', { name: 'Kiri' }),
    await put(site, '/v1/site/players/year%207%2F2', {}),
  ];
  const club = await post(site, '/v1/classes', { name: 'Club' });
  await post(site, `/v1/classes/${club.id}/members`, { externalIds: ['-Nx7', 'year 7/2'] });
  const clubWork = await assign(site, club, 'Boxes', deal('ten-cases', { attempts: 1 }));
  await play([users[1]!], attempt(clubWork), inPhase('opening'));
  const { signInCode } = await post(ming, '/v1/players/me/sign-in-code');
  const signedOut = await signIn({ signInCode });
  await post(signedOut, '/v1/players/sign-out');

  const inMinutes = (minutes: number) => new Date(now + minutes * 60_000).toISOString();
  const wait = (minutes: number) => setClock(new Date((now += minutes * 60_000)).toISOString());
  const recording = { get, post, put, patch, remove, signUp, begin, play, resign, inMinutes, wait };
  const lessons = await fillLessons(recording);
  const lti = await fillLearningPlatform(server.url, recording);
  // Erasing a site adds up the leaderboards' bands. After a restart, the next games' are not added for ten seconds.
  const spare = await post({ token: ADMIN_TOKEN }, '/v1/sites', { name: 'Spare' });
  await remove({ token: ADMIN_TOKEN }, `/v1/sites/${spare.id}`);
  await server.stop();
  server = await start();
  for (const { id } of lessons.contests)
    while (!(await get(lessons.teacher, `/v1/assignments/${id}`)).final) await setTimeout(100);

  // The clock stops here, so that the failed deliveries stay pending.
  tickMs = 0;
  const receiver = createServer(({ url }, response) => response.writeHead(url === '/up' ? 204 : 500).end()).listen(
    0,
    '127.0.0.1',
  );
  await once(receiver, 'listening');
  const hook = (path: string) =>
    post(site, '/v1/site/webhooks', { url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/${path}` });
  const webhooks = [await hook('up'), await hook('down')];
  for (const setUp of [box('golf'), attempt(clubWork)]) await play([users[0]!], setUp);
  for (const { id } of webhooks)
    while ((await get(site, `/v1/site/webhooks/${id}/deliveries`)).items.some(({ tries }: any) => !tries))
      await setTimeout(100);
  await server.stop();
  receiver.close();

  return {
    now: new Date(now).toISOString(),
    people: { ada, ming, omar, teacher, zoe, beta },
    signInCodes: [signInCode, listed[2].signInCode],
    classes: [
      { id: maths.id, teacher, pupil: zoe, work: Object.values(work) },
      { id: club.id, teacher: site, pupil: users[0]!, work: [clubWork] },
    ],
    ...{ lessons, lti },
    ...{ games, keyed, unfinished, unadvised, dealt, maths, work, lucky, site, users, webhooks, signedOut },
  };
}
