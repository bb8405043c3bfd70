import type { GameShapes } from '../game-shapes.js';
import { dealOrNoDealShapes } from './deal-or-no-deal/index.js';
import { shutTheBoxShapes } from './shut-the-box/index.js';

/** By game id. */
export const gameShapes: Record<string, GameShapes> = Object.fromEntries([shutTheBoxShapes, dealOrNoDealShapes]);
