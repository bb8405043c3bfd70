import type { Teaching } from '../../../lessons/teaching.js';
import type { Question } from '../coach/index.js';
import type { Event, Move } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { asks } from './asks.js';
import { COLUMNS, decisions, HABITS, rows } from './study.js';
import { units } from './units.js';

export const teaching: Teaching<Rules, Question, Move, Event, View> = {
  asks,
  habits: Object.values(HABITS),
  decisions,
  columns: COLUMNS,
  rows,
  units,
};
