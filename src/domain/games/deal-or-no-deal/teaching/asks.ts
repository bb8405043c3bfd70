import type { Ask } from '../../../lessons/teaching.js';
import { sortAscending, sum } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import { invalid, type Refused } from '../../../verdict.js';
import { findPositionFault, type Question } from '../coach/analysis.js';
import { countBetterPrizes, computeMean, findMiddlePrizes } from '../coach/board.js';
import type { Move } from '../play.js';
import { getStandingOffer } from '../rounds.js';
import type { Rules } from '../rules.js';

const getPrizes = (rules: Rules, { unrevealed = rules.prizes }: Question): number[] => sortAscending(unrevealed);

const getOffer = (rules: Rules, question: Question): number | null =>
  getStandingOffer(rules, getPrizes(rules, question), question);

const findBoardFault = (rules: Rules, question: Question): Refused | undefined =>
  findPositionFault(rules, getPrizes(rules, question));

const findOfferFault = (rules: Rules, question: Question): Refused | undefined =>
  findBoardFault(rules, question) ??
  (getOffer(rules, question) === null ? invalid('unrevealed', say('deal-or-no-deal.ask.no-offer')) : undefined);

export const asks: Ask<Rules, Question, Move>[] = [
  {
    id: 'mean',
    prompt: say('deal-or-no-deal.ask.mean'),
    form: 'amount',
    marked: true,
    findFault: findBoardFault,
    solve(rules, question) {
      const prizes = getPrizes(rules, question);
      const mean = computeMean(prizes);
      const figures = { count: prizes.length, total: sum(prizes), mean, exact: Number.isInteger(mean) };
      return { right: mean / 100, explanation: [say('deal-or-no-deal.ask.why.mean', figures)] };
    },
  },
  {
    id: 'median',
    prompt: say('deal-or-no-deal.ask.median'),
    form: 'amount',
    marked: true,
    findFault: findBoardFault,
    solve(rules, question) {
      const middle = findMiddlePrizes(getPrizes(rules, question));
      const median = computeMean(middle);
      const why =
        middle.length === 1
          ? say('deal-or-no-deal.ask.why.middle-one', { median })
          : say('deal-or-no-deal.ask.why.middle-two', {
              low: middle[0]!,
              high: middle[1]!,
              median,
              exact: Number.isInteger(median),
            });
      return { right: median / 100, explanation: [why] };
    },
  },
  {
    id: 'beats-offer',
    prompt: say('deal-or-no-deal.ask.beats-offer'),
    form: 'chance',
    marked: true,
    findFault: findOfferFault,
    solve(rules, question) {
      const offer = getOffer(rules, question)!;
      const odds = countBetterPrizes(offer, getPrizes(rules, question));
      const chance = odds.favourable / odds.outOf;
      return { right: chance, explanation: [say('deal-or-no-deal.ask.why.beats-offer', { ...odds, offer, chance })] };
    },
  },
  {
    id: 'move',
    prompt: say('deal-or-no-deal.ask.move'),
    form: 'move',
    marked: false,
    findFault: findOfferFault,
    moves: () => [{ type: 'deal' }, { type: 'no-deal' }],
    solve(rules, question) {
      const figures = { offer: getOffer(rules, question)!, mean: computeMean(getPrizes(rules, question)) };
      return { right: null, explanation: [say('deal-or-no-deal.ask.why.poll', figures)] };
    },
  },
];
