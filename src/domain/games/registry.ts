import { dealOrNoDeal } from './deal-or-no-deal/index.js';
import type { Game } from '../game.js';
import { shutTheBox } from './shut-the-box/index.js';

export const games: Game[] = [shutTheBox, dealOrNoDeal];

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id);
