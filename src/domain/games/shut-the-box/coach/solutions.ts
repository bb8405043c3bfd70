import { sum } from '../../../numbers.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';
import { solve, type Solution } from './solver.js';

/** The largest solution takes under 2 MB. */
export const MOST_CUSTOM_SOLUTIONS = 100;
const MOST_CUSTOM_BYTES = 24_000_000;

/** Only what decides a single turn. */
const toCacheKey = ({ tiles, diceCount, dieSides, shutting, oneDie, stopOn, scoring }: Rules): string =>
  [tiles, diceCount, dieSides, shutting, oneDie, stopOn, scoring].join(' ');

const presetKeys = new Set(presets.map(({ rules }) => toCacheKey(rules)));
const ofPresets = new Map<string, Solution>();
/** Least recently used first. */
const ofCustomRules = new Map<string, Solution>();

const chooseCache = (key: string): Map<string, Solution> => (presetKeys.has(key) ? ofPresets : ofCustomRules);

const countBytes = ({ scores, policies }: Solution): number =>
  2 * (scores.byteLength + policies.score.steps.byteLength);

const isOverfull = (): boolean =>
  ofCustomRules.size > MOST_CUSTOM_SOLUTIONS || sum([...ofCustomRules.values()].map(countBytes)) > MOST_CUSTOM_BYTES;

export const hasSolution = (rules: Rules): boolean => chooseCache(toCacheKey(rules)).has(toCacheKey(rules));

export function getSolution(rules: Rules): Solution {
  const key = toCacheKey(rules);
  const shelf = chooseCache(key);
  const known = shelf.get(key);
  const solution = known ?? solve(rules);
  shelf.delete(key);
  shelf.set(key, solution);
  while (!known && isOverfull()) ofCustomRules.delete(ofCustomRules.keys().next().value!);
  return solution;
}
