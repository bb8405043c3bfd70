import { LEADING } from '../../../lessons/leading.js';
import type { UnitPlan } from '../../../lessons/unit-plan.js';
import { joinWithAnd, say, type Value } from '../../../sentence.js';
import type { Question } from '../coach/index.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';

const [tenCases] = presets;
const SMALL = [10_00, 100_00, 1000_00];
const LARGE = [10_000_00, 100_000_00, 1_000_000_00];

const listPrizes = (prizes: number[]): Value =>
  joinWithAnd(prizes.map((prize) => say('deal-or-no-deal.unit.offer.prize', { prize })));

// Lessons that have been set know each sentence by a hash of all of these, so add none and change none.
const figures = {
  games: 3,
  boxes: 10,
  prizes: listPrizes(tenCases.rules.prizes),
  mean: 161_112_00,
  median: 550_00,
  belowMean: 8,
  share: 0.9,
  firstOfferMean: 145_000_00,
  few: 3,
  small: listPrizes(SMALL),
  smallMean: 370_00,
  smallOffer: 333_00,
  smallBeats: 1,
  large: listPrizes(LARGE),
  largeOffer: 333_000_00,
  scale: 1000,
  pair: listPrizes([100_00, 1000_00]),
  pairMean: 550_00,
  pairOffer: 495_00,
};

export const fairOffer: UnitPlan<Rules, Question> = {
  id: 'fair-offer',
  place: 5,
  age: 12,
  objectives: ['7.SP.C.5', '7.SP.C.7', 'KS3 Probability 1', 'KS4 P2'],
  title: say('deal-or-no-deal.unit.offer.title'),
  summary: say('deal-or-no-deal.unit.offer.summary'),
  notes: [
    {
      heading: say('deal-or-no-deal.unit.aim'),
      paragraphs: [say('deal-or-no-deal.unit.offer.aim'), say('deal-or-no-deal.unit.offer.aim.mark')],
    },
    {
      heading: say('deal-or-no-deal.unit.predict'),
      minutes: 5,
      paragraphs: [LEADING.start, say('deal-or-no-deal.unit.offer.predict', figures)],
    },
    {
      heading: say('deal-or-no-deal.unit.play'),
      minutes: 8,
      paragraphs: [
        LEADING.openGames,
        say('deal-or-no-deal.unit.offer.play', figures),
        say('deal-or-no-deal.unit.offer.play.alone'),
      ],
    },
    {
      heading: say('deal-or-no-deal.unit.pool'),
      minutes: 19,
      paragraphs: [
        say('deal-or-no-deal.unit.offer.pool', figures),
        LEADING.voteTogether,
        say('deal-or-no-deal.unit.slide.held'),
        say('deal-or-no-deal.unit.offer.pool.winnings'),
        LEADING.openQuestions,
      ],
    },
    {
      heading: say('deal-or-no-deal.unit.explain'),
      minutes: 8,
      paragraphs: [
        LEADING.reveal,
        say('deal-or-no-deal.unit.offer.explain', figures),
        say('deal-or-no-deal.unit.offer.explain.risk', figures),
      ],
    },
    { heading: say('deal-or-no-deal.unit.further'), paragraphs: [say('deal-or-no-deal.unit.offer.further', figures)] },
  ],
  assignments: [
    {
      title: say('deal-or-no-deal.unit.offer.title'),
      instructions: say('deal-or-no-deal.unit.offer.instructions', figures),
      preset: tenCases.id,
      games: figures.games,
      questions: [
        {
          when: 'before',
          kind: 'number',
          prompt: say('deal-or-no-deal.unit.offer.price', figures),
          explanation: say('deal-or-no-deal.unit.offer.price.why', figures),
        },
        { when: 'before', kind: 'position', ask: 'move', position: { unrevealed: SMALL } },
        { when: 'after', kind: 'position', ask: 'mean', position: { unrevealed: SMALL } },
        { when: 'after', kind: 'position', ask: 'beats-offer', position: { unrevealed: SMALL } },
        {
          when: 'after',
          kind: 'number',
          prompt: say('deal-or-no-deal.unit.offer.next-offer', figures),
          answer: figures.pairOffer / 100,
          tolerance: 0,
          explanation: say('deal-or-no-deal.unit.offer.work-out.why', figures),
        },
        {
          when: 'after',
          kind: 'choice',
          prompt: say('deal-or-no-deal.unit.offer.long-run'),
          options: [
            say('deal-or-no-deal.unit.offer.long-run.deals'),
            say('deal-or-no-deal.unit.offer.long-run.keeps'),
            say('deal-or-no-deal.unit.offer.long-run.same'),
          ],
          answer: 1,
          explanation: say('deal-or-no-deal.unit.offer.long-run.why', figures),
        },
        { when: 'after', kind: 'position', ask: 'move', position: { unrevealed: LARGE } },
        {
          when: 'after',
          kind: 'text',
          prompt: say('deal-or-no-deal.unit.offer.when-to-deal'),
          explanation: say('deal-or-no-deal.unit.offer.when-to-deal.why'),
        },
      ],
    },
  ],
  // Both gave away how the banker decides.
  formerTexts: [say('deal-or-no-deal.unit.offer.work-out', figures), say('deal-or-no-deal.unit.offer.tell')],
};
