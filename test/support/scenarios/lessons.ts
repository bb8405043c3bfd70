import { type Client, ok } from '../api/client.js';
import { begin } from './play.js';
import { lesson } from './school.js';

/** A class with one assignment, and a short way to answer its questions by their places. */
export async function lessonAsking(questions: object[], terms: object = {}) {
  const made = await lesson({ questions, ...terms });
  const set = made.work.questions;
  const pathOf = (index: number) => `${made.work.path}/answers/${set[index].id}`;
  const answer = (pupil: Client, index: number, value: unknown, headers?: Record<string, string>) =>
    pupil.send('PUT', pathOf(index), { value }, headers);
  return { ...made, set, pathOf, answer };
}

/** Plays a game of Traditional by the coach's ranking of the moves, and gives what those moves cost, and the worst would have. */
export async function playRanked(pupil: Client, attempt: object, which: 'best' | 'worst') {
  const game = await begin(pupil, attempt);
  const costs = { cost: 0, worstCost: 0 };
  for (let now = game.session; now.status !== 'finished';) {
    const { open, dice, status } = now.state.boards[0];
    const position = { preset: now.preset, rules: now.rules, open, dice: status === 'choosing' ? dice : undefined };
    const { moves } = await ok(pupil.post('/v1/games/shut-the-box/analysis', position));
    const chosen = moves.at(which === 'best' ? 0 : -1);
    costs.cost += chosen.expectedScore - moves[0].expectedScore;
    costs.worstCost += moves.at(-1).expectedScore - moves[0].expectedScore;
    now = (await ok(game.move(chosen.move))).session;
  }
  return { ...game, ...costs };
}
