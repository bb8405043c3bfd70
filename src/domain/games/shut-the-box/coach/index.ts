import type { Coach } from '../../../coach.js';
import { settleStrategy, type CustomStrategy } from '../custom-strategy.js';
import type { Event, Move } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { analyse, isSlow, position, type Analysis, type Question } from './analysis.js';
import { followChoices, resignationCost } from './choices.js';
import { evaluate } from './evaluation.js';
import { review } from './review.js';
import { simulate } from './simulation.js';
import { hasSolution } from './solutions.js';
import { botMove, strategies } from './strategies.js';
import { winning } from './winning/index.js';

export { computeBestPlayDistribution, type Analysis, type Question } from './analysis.js';
export { listDiceTotalOdds } from './rolls.js';

export const coach: Coach<Rules, Move, Event, View, Question, Analysis, CustomStrategy> = {
  strategies,
  analyse,
  isSlow,
  isReady: hasSolution,
  position,
  review,
  followChoices,
  resignationCost,
  simulate,
  settleStrategy,
  evaluate,
  botMove,
  winning,
};
