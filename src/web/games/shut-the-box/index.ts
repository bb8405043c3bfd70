import { range } from '../../../domain/numbers.js';
import { lazy } from '../../common/lazy.js';
import type { GamePages } from '../game-pages.js';
import { Card } from './card.js';
import { ruleFields, rulesInWords } from './rules.js';
import type { ShutTheBox } from './shapes.js';

export const shutTheBox: GamePages<ShutTheBox> = {
  Card,
  Board: lazy(async () => (await import('./board.js')).Board),
  rulesInWords,
  costOfGivingUp: () => 'Your open tiles, and any rounds not yet played, count in full.',
  hasBots: true,
  options: () => [{ rule: 'rounds', label: 'Rounds', values: [...range(1, 10), 20, 50, 100, 200] }],
  // Nobody need wait for a turn, unless the fastest would then win.
  onOneDevice: (rules) => (rules.shutWins ? rules : { ...rules, turnOrder: 'simultaneous' }),
  ruleFields,
  storiesTitle: () => 'Roll by roll',
  ExperimentCharts: lazy(async () => (await import('./charts.js')).ExperimentCharts),
  ClassCharts: lazy(async () => (await import('./charts.js')).ClassCharts),
};
