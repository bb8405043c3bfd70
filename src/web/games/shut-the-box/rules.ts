import { range } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { counted } from '../../common/words.js';
import type { RuleField } from '../game-pages.js';

type Rules = Schemas['ShutTheBoxRules'];

/** Each choice among the rules of Shut the Box, as a sentence. */
const RULE_WORDS: {
  [Rule in 'shutting' | 'oneDie' | 'stopOn' | 'scoring' | 'turnOrder']: Record<Rules[Rule], string>;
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

export function rulesInWords(rules: Rules): string {
  const sentences = [
    `${counted(rules.rounds, 'round')} with ${rules.diceCount === 1 ? 'one die' : 'two dice'} of ${rules.dieSides} sides`,
    RULE_WORDS.shutting[rules.shutting],
    rules.oneDie !== 'never' && RULE_WORDS.oneDie[rules.oneDie],
    RULE_WORDS.stopOn[rules.stopOn],
    RULE_WORDS.scoring[rules.scoring],
    rules.shutWins && 'Shutting the box wins at once',
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export const ruleFields = (): RuleField<Rules>[] => [
  { rule: 'tiles', label: 'Tiles', kind: 'ticks', among: range(1, 12), advice: 'Tick at least one tile' },
  { rule: 'rounds', label: 'Rounds', kind: 'number', min: 1, max: 200 },
  { rule: 'diceCount', label: 'Dice', kind: 'number', min: 1, max: 2 },
  { rule: 'dieSides', label: 'Sides of a die', kind: 'number', min: 2, max: 20 },
  { rule: 'shutting', label: 'Shutting', kind: 'choice', words: RULE_WORDS.shutting },
  {
    rule: 'oneDie',
    label: 'One die',
    kind: 'choice',
    words: RULE_WORDS.oneDie,
    advice: 'With only one die, choose “Always roll every die”',
  },
  { rule: 'stopOn', label: 'Ending a turn', kind: 'choice', words: RULE_WORDS.stopOn },
  { rule: 'scoring', label: 'Scoring', kind: 'choice', words: RULE_WORDS.scoring },
  { rule: 'turnOrder', label: 'Turns', kind: 'choice', words: RULE_WORDS.turnOrder },
  {
    rule: 'shutWins',
    label: 'Shutting the box wins at once',
    kind: 'check',
    advice: 'When players go at their own pace the fastest would win, so untick this or let them take turns',
  },
];
