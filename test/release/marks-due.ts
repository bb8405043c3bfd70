import { sum } from '../../src/domain/numbers.js';
import { ask, type Exchange, type Question } from './exchange.js';

/**
 * The marks of an assignment that asks for one game, worked out apart from the server. What each choice cost comes from
 * the release's review. That has no worst move, so the coach is asked for it.
 */
export async function marksDue(url: string, { token }: Question, results: any[], exchanges: Exchange[]) {
  const get = async (path: string) => (await ask(url, { method: 'GET', path, token })).body;
  const anyPlayer = (await ask(url, { method: 'POST', path: '/v1/players', body: {} })).body.token;

  async function workIn(id: string, playerId: string) {
    const path = `/v1/sessions/${id}`;
    const { status, seats, game, preset, rules } = await get(path);
    if (status !== 'finished') return [];
    const { seat, outcome } = seats.find((one: any) => one.playerId === playerId);
    const review = exchanges.findLast(({ question }) => question.path === `${path}/review`)!.answer.body.seats[seat];
    const choices = review.accuracy === null ? [] : review.moves;
    const { items: events } = await get(`${path}/events?limit=100`);
    let worst = 0;
    for (const { event, move } of choices) {
      const before = events.filter((one: any) => one.seat === seat && one.number < event);
      const turn = before.slice(before.findLastIndex(({ type }: any) => type === 'turn-ended') + 1);
      const open = rules.tiles.filter((tile: number) => !turn.some(({ tiles }: any) => tiles?.includes(tile)));
      const body = { preset, rules, open, dice: move.type === 'shut' ? turn.at(-1).dice : undefined };
      const { moves } = (await ask(url, { method: 'POST', path: `/v1/games/${game}/analysis`, token: anyPlayer, body }))
        .body;
      worst += moves.at(-1).expectedScore - moves[0].expectedScore;
    }
    return [
      {
        playedOut: ['completed', 'cut-short'].includes(outcome),
        cost: sum(choices.map(({ cost }: any) => cost)),
        worst,
      },
    ];
  }

  return Promise.all(
    results.map(async ({ playerId, sessionIds }: { playerId: string; sessionIds: string[] }) => {
      const work = (await Promise.all(sessionIds.map((id) => workIn(id, playerId)))).flat();
      if (!work.length) return null;
      const [cost, worst] = [sum(work.map(({ cost }) => cost)), sum(work.map(({ worst }) => worst))];
      return work.some(({ playedOut }) => playedOut) ? Math.round(100 - (worst ? (50 * cost) / worst : 0)) : 0;
    }),
  );
}
