import type { History, JudgedMove, PathPoint, SeatReview } from '../../../coach.js';
import { dollars } from '../../../words.js';
import type { Event, Move } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { beating, meanOf } from './board.js';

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
      moves.push(judge(event.number, event.type === 'accepted' ? 'deal' : 'no-deal', event.offer, unrevealed));
    }
    if (['opened', 'accepted', 'declined', 'swapped', 'kept', 'resigned'].includes(event.type)) {
      path.push({ event: event.number, value: meanOf(unrevealed) });
    }
  }
  const expected = meanOf(rules.prizes);
  const actual = result.scores[0]!;
  const gaveUpBox = events.some(({ type }) => type === 'accepted' || type === 'resigned');
  const boxWorth = gaveUpBox ? meanOf(unrevealed) : actual;
  // The last of those events ended the game.
  path.at(-1)!.value = actual;
  return [
    { seat: 0, expected, luck: boxWorth - expected, decisions: actual - boxWorth, actual, accuracy: null, moves, path },
  ];
}

function judge(event: number, answer: Answer, offer: number, unrevealed: number[]): JudgedMove<Move> {
  const mean = meanOf(unrevealed);
  const best = offer === mean ? answer : offer > mean ? 'deal' : 'no-deal';
  const { favourable, outOf } = beating(offer, unrevealed);
  return {
    event,
    move: { type: answer },
    bestMove: { type: best },
    cost: answer === best ? 0 : Math.abs(mean - offer),
    explanation:
      `The banker offered ${dollars(offer)}, and ${favourable} of the ${outOf} prizes left ` +
      `${favourable === 1 ? 'was' : 'were'} bigger. The average prize left was ${roughly(mean)}, ` +
      `so ${lesson(answer, mean - offer)}.`,
  };
}

function lesson(answer: Answer, boxLead: number): string {
  if (boxLead === 0) return 'the offer was exactly fair';
  const gap = roughly(Math.abs(boxLead));
  if (boxLead < 0) {
    return `you ${answer === 'deal' ? 'took' : 'turned down'} an offer that beat the average by ${gap}`;
  }
  return answer === 'deal'
    ? `on average the deal gave up ${gap}: that is the price of certainty, and being careful is no mistake`
    : `on average your box beat the offer by ${gap}`;
}

function roughly(cents: number): string {
  if (cents < 1) return 'less than a cent';
  const unit = cents < LARGE ? 1 : 100;
  const rounded = Math.round(cents / unit) * unit;
  return `${rounded === cents ? '' : 'about '}${dollars(rounded)}`;
}
