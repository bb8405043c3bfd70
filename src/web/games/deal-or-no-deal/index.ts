import { lazy } from '../../common/lazy.js';
import type { GamePages } from '../game-pages.js';
import { Card } from './card.js';
import { ruleFields, rulesInWords } from './rules.js';
import type { DealOrNoDeal } from './shapes.js';

export const dealOrNoDeal: GamePages<DealOrNoDeal> = {
  Card,
  Board: lazy(async () => (await import('./board.js')).Board),
  rulesInWords,
  costOfGivingUp: () => 'You win nothing.',
  ruleFields,
  isCautious: ({ type }) => type === 'deal',
  roundsToChoose: ({ schedule }, strategy) => (strategy === 'deal-in-round' ? schedule.length : undefined),
  ExperimentCharts: lazy(async () => (await import('./charts.js')).ExperimentCharts),
  ClassCharts: lazy(async () => (await import('./charts.js')).ClassCharts),
};
