import { setupAsked, type GameSetup } from '../catalogue/catalogue.js';
import type { Assignment } from '../generated/prisma/client.js';

export const MOST_ATTEMPTS = 1000;

export const STAGES = ['upcoming', 'open', 'closed'] as const;

export function stageOf({ opensAt, closesAt }: Assignment, now = new Date()): (typeof STAGES)[number] {
  if (opensAt && now < opensAt) return 'upcoming';
  return closesAt && now >= closesAt ? 'closed' : 'open';
}

export const setupOf = ({ game, preset, rules }: Assignment): GameSetup =>
  setupAsked({ game, preset, rules: rules as object });
