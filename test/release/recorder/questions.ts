import assert from 'node:assert/strict';
import { ADMIN_TOKEN } from '../../support/server/server.js';
import type { Answer, Question } from '../exchange.js';
import { readLearningPlatform, readLessons, readSites } from './lesson-questions.js';
import { box, deal } from './recording.js';
import { refusalsIn } from './refusals.js';
import { nextMove, type School } from './school.js';

/** Asks, and keeps the answer without the fields named in `fresh`, which differ on every run. */
type Keep = (topic: string, question: Question, fresh?: string[]) => Promise<Answer>;

const CSV = { accept: 'text/csv' };
const BOARDS = [
  ...['best', 'average', 'wins', 'accuracy'].map((metric) => `shut-the-box/traditional?metric=${metric}`),
  ...['day', 'week', 'month'].flatMap((period) => [
    `shut-the-box/golf?period=${period}`,
    `deal-or-no-deal/ten-cases?period=${period}&date=2026-11-16`,
  ]),
  ...['best', 'total'].map((metric) => `deal-or-no-deal/ten-cases?metric=${metric}`),
  ...['shut-the-box/golf', 'shut-the-box/thai', 'shut-the-box/digital', 'deal-or-no-deal/us-show'],
];
const PLATFORM_ADDRESSES = ['issuer', 'authUrl', 'tokenUrl', 'keysUrl'];
const NEW_SESSION = ['id', 'commitment', 'location'];

/** Reads all that the school stored, is refused in many ways, and then plays on. The order matters. */
export async function askEverything(school: School, keep: Keep) {
  const { people, games, unfinished, classes, site, users, lucky } = school;
  let topic: string;

  async function send(question: Question, fresh?: string[]) {
    const { status, body } = await keep(topic, question, fresh);
    assert.ok(status < 400, JSON.stringify({ question, body }));
    return body;
  }
  const post = ({ token }: { token?: string }, path: string, body: object, fresh?: string[]) =>
    send({ method: 'POST', path, token, body }, fresh);

  /** Every page, if it is a list. */
  async function get({ token }: { token?: string }, path: string, headers?: Record<string, string>) {
    const first = await send({ method: 'GET', path, token, headers });
    for (let page = first; page.nextCursor;)
      page = await send({
        method: 'GET',
        token,
        path: `${path}${path.includes('?') ? '&' : '?'}cursor=${encodeURIComponent(page.nextCursor)}`,
      });
    return first;
  }

  async function readWork(teacher: { token: string }, pupil: { token: string }, id: string) {
    for (const part of ['', '/summary', '/leaderboard']) await get(pupil, `/v1/assignments/${id}${part}`);
    for (const part of ['/results', '/summary']) await get(teacher, `/v1/assignments/${id}${part}`);
    await get(teacher, `/v1/assignments/${id}/results`, CSV);
  }

  async function readTotals() {
    for (const board of BOARDS) await get({}, `/v1/leaderboards/${board}`);
    await get(site, '/v1/leaderboards/deal-or-no-deal/ten-cases?period=day');
    await get(people.ada, '/v1/leaderboards/shut-the-box/golf/me');
    await get(people.zoe, `/v1/leaderboards/shut-the-box/traditional?classId=${school.maths.id}`);
    for (const person of [...Object.values(people), ...users])
      for (const part of ['bank', 'bank/entries']) await get(person, `/v1/players/me/${part}`);
    for (const { teacher, pupil, work } of classes) for (const { id } of work) await readWork(teacher, pupil, id);
  }

  topic = 'the catalogue';
  for (const game of ['shut-the-box', 'deal-or-no-deal']) await get({}, `/v1/games/${game}`);

  topic = 'players';
  for (const person of [...Object.values(people), ...users]) await get(person, '/v1/players/me');
  for (const person of [people.ada, people.teacher, people.zoe, users[0]!]) await get(person, '/v1/players/me/export');

  topic = 'sessions';
  for (const query of ['limit=4', 'status=active&game=deal-or-no-deal'])
    await get(people.ming, `/v1/sessions?${query}`);
  const finished = new Set<string>();
  for (const { players, path } of games) {
    if ((await get(players[0]!, path)).result) finished.add(path);
    await get(players[0]!, `${path}/events?limit=100`);
  }
  await get(people.ada, `${school.dealt.path}/stream`, { 'last-event-id': '2' });
  await get(people.ada, unfinished.golf.path, { 'if-none-match': '"1"' });

  topic = 'the coach';
  for (const { players, path } of games) if (finished.has(path)) await get(players[0]!, `${path}/review`);
  for (const path of [
    `${unfinished.traditional.path}/advice`,
    `${unfinished.traditional.path}/advice?goal=shut`,
    `${unfinished.offer.path}/advice`,
  ])
    await get(people.ada, path);
  await post(people.ada, '/v1/games/shut-the-box/analysis', { preset: 'traditional', open: [1, 2, 3], dice: [1, 2] });
  await post(people.ada, '/v1/games/deal-or-no-deal/analysis', { preset: 'ten-cases' });
  for (const experiment of [box('thai', { strategy: 'best' }), deal('ten-cases', { strategy: 'keep' })])
    await post(people.ada, '/v1/simulations', { ...experiment, games: 100, seed: 'Monday' });

  topic = 'classes and sites';
  for (const { id, teacher, pupil } of classes) {
    for (const part of ['', `/${id}`, `/${id}/members`, `/${id}/assignments`]) await get(teacher, `/v1/classes${part}`);
    await get(pupil, `/v1/classes/${id}`);
  }
  await get({ token: ADMIN_TOKEN }, '/v1/sites');
  for (const part of [
    'players',
    'players/year%207%2F2',
    'sessions',
    'webhooks',
    ...school.webhooks.map(({ id }) => `webhooks/${id}/deliveries`),
  ])
    await get(site, `/v1/site/${part}`);

  topic = 'leaderboards, banks and results';
  await readTotals();

  topic = 'an attempt that a bot won at once';
  for (const part of ['', '/events', '/review']) await get(lucky.pupil, lucky.game.path + part);
  await readWork(lucky.teacher, lucky.pupil, lucky.work.id);

  topic = 'lessons and contests';
  await readLessons(school, get);

  topic = "sites' settings and feeds";
  await readSites(school, get);

  topic = 'a learning platform';
  await readLearningPlatform(school, ({ token }, path) => send({ method: 'GET', path, token }, PLATFORM_ADDRESSES));

  topic = 'replays';
  for (const question of school.keyed)
    if (Object.values(people).some(({ token }) => token === question.token)) await send(question);

  topic = 'refusals';
  const allowed = [];
  for (const question of refusalsIn(school))
    if (!/^4/.test(`${(await keep(topic, question)).status}`)) allowed.push(question);
  assert.deepEqual(allowed, []);

  topic = 'playing on';
  await post(people.omar, '/v1/sessions/join', { code: unfinished.waiting.joinCode });
  unfinished.waiting.players.push(people.omar);
  for (const game of games.filter(({ path }) => !finished.has(path))) {
    let session = await get(game.players[0]!, game.path);
    while (!session.result) ({ session } = await send(nextMove(game, session)));
    await get(game.players[0]!, `${game.path}/review`);
  }
  await readTotals();

  topic = 'printed codes';
  for (const code of school.signInCodes) await post({}, '/v1/players/sign-in', { code }, ['token']);
  await post(people.ming, '/v1/invitations/accept', { code: school.lessons.invitation });
  await post(people.omar, '/v1/classes/join', { code: school.maths.joinCode, name: 'Omar' });
  await post(people.omar, '/v1/sessions', { assignmentId: school.work.limited.id }, NEW_SESSION);
}
