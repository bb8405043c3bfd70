import type { History, JudgedMove, PathPoint, SeatReview } from '../../../coach.js';
import { say, type Sentence } from '../../../sentence.js';
import type { Event, Move } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { countBetterPrizes, computeMean } from './board.js';

type Answer = 'deal' | 'no-deal';

/** In cents. From here up, an average is told in whole dollars. */
const LARGE = 1000;

/** A box is worth the mean unrevealed prize. Chance moves that, and a player only by selling the box or leaving it. */
export function review(rules: Rules, { events, result }: History<Event, View>): SeatReview<Move>[] {
  const unrevealed = [...rules.prizes];
  const moves: JudgedMove<Move>[] = [];
  const path: PathPoint[] = [];
  for (const event of events) {
    if (event.type === 'opened') unrevealed.splice(unrevealed.indexOf(event.prize), 1);
    if (event.type === 'accepted' || event.type === 'declined') {
      moves.push(judgeAnswer(event.number, event.type === 'accepted' ? 'deal' : 'no-deal', event.offer, unrevealed));
    }
    if (['opened', 'accepted', 'declined', 'swapped', 'kept', 'resigned'].includes(event.type)) {
      path.push({ event: event.number, value: computeMean(unrevealed) });
    }
  }
  const expected = computeMean(rules.prizes);
  const actual = result.scores[0]!;
  const gaveUpBox = events.some(({ type }) => type === 'accepted' || type === 'resigned');
  const boxWorth = gaveUpBox ? computeMean(unrevealed) : actual;
  // The last of those events ended the game.
  path.at(-1)!.value = actual;
  return [
    { seat: 0, expected, luck: boxWorth - expected, decisions: actual - boxWorth, actual, accuracy: null, moves, path },
  ];
}

function judgeAnswer(event: number, answer: Answer, offer: number, unrevealed: number[]): JudgedMove<Move> {
  const mean = computeMean(unrevealed);
  const best = offer === mean ? answer : offer > mean ? 'deal' : 'no-deal';
  return {
    event,
    position: { unrevealed: [...unrevealed], offer },
    move: { type: answer },
    bestMove: { type: best },
    cost: answer === best ? 0 : Math.abs(mean - offer),
    explanation: [
      say('deal-or-no-deal.why.offer', { offer, ...countBetterPrizes(offer, unrevealed) }),
      explainAnswer(answer, offer, mean),
    ],
  };
}

function explainAnswer(answer: Answer, offer: number, mean: number): Sentence {
  const amounts = { mean: describeAmount(mean), gap: describeAmount(Math.abs(mean - offer)) };
  if (offer === mean) return say('deal-or-no-deal.why.fair', amounts);
  if (answer === 'deal')
    return say(offer > mean ? 'deal-or-no-deal.why.took-high' : 'deal-or-no-deal.why.took-low', amounts);
  return say(offer > mean ? 'deal-or-no-deal.why.refused-high' : 'deal-or-no-deal.why.refused-low', amounts);
}

function describeAmount(cents: number): Sentence {
  if (cents < 1) return say('deal-or-no-deal.amount.tiny', { least: 1 });
  const unit = cents < LARGE ? 1 : 100;
  const amount = Math.round(cents / unit) * unit;
  return say('deal-or-no-deal.amount.rounded', { amount, exact: amount === cents });
}
