import type { Schemas } from '../../common/api.js';
import { dollars, listed } from '../../common/words.js';
import type { RuleField } from '../game-pages.js';

type Rules = Schemas['DealOrNoDealRules'];

export function rulesInWords(rules: Rules): string {
  const sentences = [
    `${rules.boxes} boxes hold ${rules.boxes < rules.prizes.length ? 'some of the ' : ''}prizes from ${dollars(rules.prizes[0]!)} to ${dollars(rules.prizes.at(-1)!)}`,
    `Between offers you open ${listed(rules.schedule, 'and then')}`,
    `The banker offers ${listed(new Set(rules.offerPercents).size > 1 ? rules.offerPercents : rules.offerPercents.slice(0, 1), 'and then')}% of the mean prize left, rounded down to a dollar`,
    rules.swap && 'At the end you may swap',
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export const ruleFields = (): RuleField<Rules>[] => [
  {
    rule: 'prizes',
    label: 'Prizes, in dollars',
    kind: 'amounts',
    advice: 'Give 3 to 26 amounts up to $100,000,000, with spaces between, such as $0.50 $20 $1,000',
  },
  { rule: 'boxes', label: 'Boxes', kind: 'number', min: 3, max: 26 },
  {
    rule: 'schedule',
    label: 'Boxes to open in each round',
    kind: 'numbers',
    advice: 'Give a whole number from 1 to 24 for each round, such as 3, 2, 1',
  },
  {
    rule: 'offerPercents',
    label: 'Each offer, as % of the mean',
    kind: 'numbers',
    advice: 'Give a whole number from 1 to 150 for each round, such as 50, 75, 90',
  },
  { rule: 'swap', label: 'A swap at the end', kind: 'check' },
  { rule: 'openDeclines', label: 'Opening a box turns down the offer', kind: 'check' },
];
