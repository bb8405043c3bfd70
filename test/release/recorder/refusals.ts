import { ADMIN_TOKEN } from '../../support/server/server.js';
import type { Question } from '../exchange.js';
import { bot, box, deal, ME, OPEN } from './recording.js';
import type { School } from './school.js';

const NOTHING = '00000000-0000-7000-8000-000000000000';
const ROLL = { type: 'roll' };

const BAD_SESSIONS = [
  {},
  '{"game": ',
  '[]',
  { game: 'chess' },
  box('crazy-golf'),
  box('golf', { colour: 'red' }),
  box('golf', { practice: 'yes', seed: '' }),
  box('golf', { seed: 'x'.repeat(129) }),
  ...[
    [],
    [OPEN],
    [ME, { kind: 'ghost' }],
    [ME, { kind: 'bot' }],
    [ME, bot('cheat')],
    [{ ...ME, strategy: 'best' }],
    [ME, { ...OPEN, name: 'Sam' }],
    Array(9).fill(ME),
  ].map((seats) => box('golf', { seats })),
  ...[
    { tiles: [] },
    { tiles: [1, 1] },
    { tiles: [13] },
    { rounds: 0 },
    { rounds: 1.5 },
    { shutting: 'any' },
    { scoring: 'digits' },
    { diceCount: 1, oneDie: 'low-total' },
    { diceCount: 1, stopOn: 'double' },
    { shutWins: true, turnOrder: 'simultaneous' },
  ].map((rules) => box('golf', { rules })),
  ...[{ boxes: 11 }, { schedule: [1] }, { offerPercents: [50] }, { prizes: [-1, 2, 3] }, { tiles: [1] }].map((rules) =>
    deal('ten-cases', { rules }),
  ),
  deal('ten-cases', { seats: [ME, OPEN] }),
  { assignmentId: 'Monday' },
  { assignmentId: NOTHING },
];

const BAD_POSITIONS = [
  { open: [10] },
  { open: [1, 1] },
  { open: [], dice: [1, 2] },
  { dice: [3] },
  { dice: [1, 7] },
  { preset: 'golf', dice: [1, 2] },
  { goal: 'fun' },
];

const BAD_SIMULATIONS = [
  box('golf', { strategy: 'keep' }),
  box('golf', { strategy: 'best', round: 1 }),
  box('golf', { strategy: 'best', games: 1_000_001 }),
  deal('ten-cases', { strategy: 'keep', round: 1 }),
  deal('ten-cases', { strategy: 'deal-in-round' }),
  deal('ten-cases', { strategy: 'deal-in-round', round: 9 }),
];

function caller({ token }: { token?: string }) {
  const call =
    (method: string) =>
    (path: string, body?: unknown, headers?: Record<string, string>): Question => ({
      method,
      path,
      token,
      body,
      headers,
    });
  return { get: call('GET'), post: call('POST'), put: call('PUT'), patch: call('PATCH'), delete: call('DELETE') };
}

/** Requests that must be refused, and so change nothing. */
export function refusalsIn(school: School): Question[] {
  const { people, unfinished, dealt, work } = school;
  const [ada, ming, omar] = [caller(people.ada), caller(people.ming), caller(people.omar)];
  const [teacher, zoe] = [caller(people.teacher), caller(people.zoe)];
  const [nobody, admin, site, user] = [
    caller({}),
    caller({ token: ADMIN_TOKEN }),
    caller(school.site),
    caller(school.users[0]!),
  ];
  const maths = `/v1/classes/${school.maths.id}`;
  const moves = ({ path }: { path: string }, ...bodies: object[]) =>
    bodies.map((body) => ada.post(`${path}/moves`, body));
  const key = school.keyed.find(({ token }) => token === people.ada.token)!.headers;

  return [
    nobody.get('/v1/nowhere'),
    nobody.get('/v1/games/chess'),
    nobody.get('/v1/players/me'),
    nobody.get('/v1/players/me', undefined, { authorization: 'Token' }),
    caller(school.signedOut).get('/v1/players/me'),
    admin.get('/v1/players/me'),
    site.get('/v1/sessions'),
    ada.get('/v1/sites'),
    nobody.post('/v1/players', 'name=Ada', { 'content-type': 'text/plain' }),
    nobody.post('/v1/players', '{"name": [[[[[[[[[[]]]]]]]]]]}'),
    ...['', 'x'.repeat(41), 'A\u0007da', 7].map((name) => ada.patch('/v1/players/me', { name })),
    nobody.post('/v1/players/sign-in', { code: 'CCCCC-CCCCC-CCCCC' }),
    nobody.post('/v1/players/sign-in', {}),
    user.post('/v1/players/me/sign-in-code'),
    zoe.delete('/v1/players/me'),
    admin.delete(`/v1/players/${NOTHING}`),

    ...BAD_SESSIONS.map((body) => ada.post('/v1/sessions', body)),
    ...['limit=0', 'limit=many', 'cursor=x', 'status=lost', 'colour=red'].map((query) =>
      ada.get(`/v1/sessions?${query}`),
    ),
    omar.get(dealt.path),
    omar.post('/v1/sessions/join', { code: 'CCCCC-CCCCC' }),
    omar.post('/v1/sessions/join', { code: unfinished.inTurn.joinCode }),
    ada.delete(dealt.path),
    ada.delete(unfinished.inTurn.path),
    ming.delete(unfinished.inTurn.path),
    ada.post(`${dealt.path}/resign`),
    ada.get(`${unfinished.golf.path}/stream`, undefined, { 'last-event-id': '99' }),
    ada.post(`${unfinished.golf.path}/moves`, ROLL, { 'if-match': '"9"' }),
    ada.post(`${unfinished.golf.path}/moves`, ROLL, key),
    ada.post(`${unfinished.golf.path}/moves`, ROLL, { 'idempotency-key': 'k'.repeat(256) }),
    ming.post(`${unfinished.inTurn.path}/moves`, ROLL),
    ming.post(`${unfinished.swap.path}/moves`, { type: 'deal' }),
    teacher.post(`${school.unadvised.path}/moves`, ROLL),
    ...moves(dealt, { type: 'deal' }),
    ...moves(unfinished.waiting, ROLL),
    ...moves(unfinished.inTurn, { ...ROLL, seat: 1 }, { ...ROLL, seat: 5 }),
    ...moves(
      unfinished.golf,
      {},
      { type: 'jump' },
      { type: 'deal' },
      { type: 'shut' },
      { type: 'shut', tiles: [1] },
      { ...ROLL, diceCount: 1 },
    ),
    ...moves(unfinished.traditional, ROLL, ...[[], [1, 1], [10], [6, 7, 8]].map((tiles) => ({ type: 'shut', tiles }))),
    ...moves(unfinished.thai, { type: 'shut', tiles: [1, 2] }),
    ...moves(unfinished.picking, ROLL, { type: 'deal' }, { type: 'open', box: 1 }, { type: 'pick', box: 11 }),
    ...moves(unfinished.offer, { type: 'swap' }, { type: 'pick', box: 1 }),

    ada.get(`${unfinished.golf.path}/advice`),
    ada.get(`${unfinished.golf.path}/review`),
    ada.get(`${school.unadvised.path}/advice`),
    ...BAD_POSITIONS.map((position) =>
      ada.post('/v1/games/shut-the-box/analysis', { preset: 'traditional', ...position }),
    ),
    ...[[7, 8], [100]].map((unrevealed) =>
      ada.post('/v1/games/deal-or-no-deal/analysis', { preset: 'ten-cases', unrevealed }),
    ),
    ...BAD_SIMULATIONS.map((experiment) => ada.post('/v1/simulations', { games: 10, ...experiment })),
    ...[
      'crazy-golf',
      'golf?metric=total',
      'golf?period=century',
      'golf?period=day&date=2026-02-30',
      `golf?classId=${school.maths.id}`,
    ].map((board) => nobody.get(`/v1/leaderboards/shut-the-box/${board}`)),

    omar.get(maths),
    omar.post('/v1/classes/join', { code: 'CCCCC-CCCCC' }),
    omar.get(`/v1/assignments/${work.limited.id}`),
    zoe.get(`${maths}/members`),
    zoe.get(`/v1/assignments/${work.limited.id}/results`),
    ...[{}, { names: [] }, { names: ['Delta', ''] }, { externalIds: ['1'] }].map((body) =>
      teacher.post(`${maths}/members`, body),
    ),
    teacher.delete(`${maths}/members/${NOTHING}`),
    teacher.delete(`${maths}/members/${people.ada.id}?erase=true`),
    teacher.post(`${maths}/members/${people.ada.id}/sign-in-code`),
    ...[
      { title: '' },
      { attempts: 0 },
      { opensAt: '2027-01-11T09:00' },
      { opensAt: '2027-01-12T09:00Z', closesAt: '2027-01-11T09:00Z' },
    ].map((terms) => teacher.post(`${maths}/assignments`, box('golf', { title: 'Friday', ...terms }))),
    teacher.patch(`/v1/assignments/${work.limited.id}`, { preset: 'golf' }),
    ...[work.limited, work.early, work.closed].map(({ id }) => zoe.post('/v1/sessions', { assignmentId: id })),
    zoe.post('/v1/sessions', { assignmentId: work.rounds.id, seats: [ME, ME] }),
    user.post('/v1/sessions', { assignmentId: school.classes[1]!.work[0].id }),

    ...[{ timeZone: 'Mars' }, { origins: ['maths'] }].map((body) => admin.post('/v1/sites', { name: 'Club', ...body })),
    admin.get(`/v1/sites/${NOTHING}`),
    site.get('/v1/site/players/nobody'),
    site.get('/v1/site/sessions?finishedAfter=Monday'),
    site.post('/v1/site/webhooks', { url: 'not an address' }),
    site.delete(`/v1/site/webhooks/${NOTHING}`),
  ];
}
