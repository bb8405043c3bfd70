import { BOXES, BOXES_IN_A_ROUND, OFFER_PERCENT, PRIZE } from '../../../domain/games/deal-or-no-deal/limits.js';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { leftToRight, t, writer } from '../../common/messages.js';
import { formatAmountsForInput } from '../../common/words.js';
import type { RuleField } from '../game-pages.js';

type Rules = Schemas['DealOrNoDealRules'];

/** Adds rounds of one box at the end, or takes boxes from the last rounds, until the rounds leave two boxes shut. */
function fitRounds({ boxes, schedule, offerPercents }: Rules): Partial<Rules> {
  const fitted: number[] = [];
  while (sum(fitted) < boxes - 2) fitted.push(Math.min(schedule[fitted.length] || 1, boxes - 2 - sum(fitted)));
  return { schedule: fitted, offerPercents: fitted.map((_, round) => offerPercents[round] ?? offerPercents.at(-1)!) };
}

export const ruleFields = (): RuleField<Rules>[] => [
  {
    rule: 'prizes',
    label: t('page.deal-or-no-deal.form.prizes', { sign: writer.value.moneySign }),
    kind: 'amounts',
    advice: t('page.deal-or-no-deal.form.amounts-advice', {
      from: BOXES[0],
      to: BOXES[1],
      most: PRIZE[1],
      examples: leftToRight(formatAmountsForInput([50, 2000, 100_000])),
    }),
  },
  { rule: 'boxes', label: t('page.deal-or-no-deal.form.boxes'), kind: 'number', bounds: BOXES, fitOthers: fitRounds },
  {
    rule: 'schedule',
    label: t('page.deal-or-no-deal.form.schedule'),
    kind: 'numbers',
    advice: t('page.deal-or-no-deal.form.schedule-advice', { from: BOXES_IN_A_ROUND[0], to: BOXES_IN_A_ROUND[1] }),
  },
  {
    rule: 'offerPercents',
    label: t('page.deal-or-no-deal.form.offerPercents'),
    kind: 'numbers',
    nudges: [
      { label: t('page.deal-or-no-deal.form.lower-offers'), by: -5, bounds: OFFER_PERCENT },
      { label: t('page.deal-or-no-deal.form.higher-offers'), by: 5, bounds: OFFER_PERCENT },
    ],
    advice: t('page.deal-or-no-deal.form.offerPercents-advice', { from: OFFER_PERCENT[0], to: OFFER_PERCENT[1] }),
  },
  { rule: 'swap', label: t('page.deal-or-no-deal.form.swap'), kind: 'check' },
  { rule: 'openDeclines', label: t('page.deal-or-no-deal.form.openDeclines'), kind: 'check' },
];
