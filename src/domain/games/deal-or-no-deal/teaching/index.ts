import type { Teaching } from '../../../lessons/teaching.js';
import type { Question } from '../coach/index.js';
import type { Event, Move } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { asks } from './asks.js';
import { COLUMNS, rows } from './offers.js';
import { units } from './units.js';

/** Whether to deal depends on a player's taste for risk, so no choice here is a mistake. */
export const teaching: Teaching<Rules, Question, Move, Event, View> = {
  asks,
  habits: [],
  decisions: () => [],
  columns: COLUMNS,
  rows,
  units,
};
