import type { Schemas } from './api.js';
import { counted, dollars, listed } from './words.js';

type Box = Schemas['ShutTheBoxRules'];

/** Each choice among the rules of Shut the Box, as a sentence. */
export const RULE_WORDS: {
  [Rule in 'shutting' | 'oneDie' | 'stopOn' | 'scoring' | 'turnOrder']: Record<Box[Rule], string>;
} = {
  shutting: {
    faces: 'Each die shuts its own tile',
    'faces-and-total': 'Each die shuts its own tile, and so does their total',
    'one-face-or-total': 'Choose one tile: a die or the total',
    'any-sum': 'Choose tiles that add up to the total',
  },
  oneDie: {
    never: 'Always roll every die',
    'high-tiles-shut': 'You may roll one die once no tile above 6 is open',
    'low-total': 'You may roll one die once the open tiles add up to 6 or less',
  },
  stopOn: {
    nothing: 'Only a miss ends the turn',
    double: 'A double also ends the turn',
    seven: 'A total of 7 also ends the turn',
  },
  scoring: {
    sum: 'Your score is the sum of the open tiles',
    count: 'Your score is the number of open tiles',
    digits: 'Your score is the open tiles read as one number',
  },
  turnOrder: { 'in-turn': 'Players take turns', simultaneous: 'Players go at their own pace' },
};

/** For rules that no preset describes. */
export function rulesInWords(rules: Box | Schemas['DealOrNoDealRules']): string {
  const sentences =
    'tiles' in rules
      ? [
          `${counted(rules.rounds, 'round')} with ${rules.diceCount === 1 ? 'one die' : 'two dice'} of ${rules.dieSides} sides`,
          RULE_WORDS.shutting[rules.shutting],
          rules.oneDie !== 'never' && RULE_WORDS.oneDie[rules.oneDie],
          RULE_WORDS.stopOn[rules.stopOn],
          RULE_WORDS.scoring[rules.scoring],
          rules.shutWins && 'Shutting the box wins at once',
        ]
      : [
          `${rules.boxes} boxes hold ${rules.boxes < rules.prizes.length ? 'some of the ' : ''}prizes from ${dollars(rules.prizes[0]!)} to ${dollars(rules.prizes.at(-1)!)}`,
          `Between offers you open ${listed(rules.schedule, 'and then')}`,
          `The banker offers ${listed(new Set(rules.offerPercents).size > 1 ? rules.offerPercents : rules.offerPercents.slice(0, 1), 'and then')}% of the mean prize left, rounded down to a dollar`,
          rules.swap && 'At the end you may swap',
        ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}
