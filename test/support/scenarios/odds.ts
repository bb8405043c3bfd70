import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';

interface Odds {
  presets: { preset: string; expectedScore: number; shutProbability: number }[];
  published: { preset: string; rules: object; open?: number[]; shutProbability: number }[];
  offers: { preset: string; unrevealed: number[]; offer: number; playOnValueByRiskAversion: Record<string, number> }[];
}

/** Values that were worked out apart from Oddsbox. */
export const odds: Odds = JSON.parse(
  readFileSync(new URL('../../fixtures/odds.fixture.json', import.meta.url), 'utf8'),
);

export const oddsOf = (preset: string) => odds.presets.find((row) => row.preset === preset)!;

/** For `toEqual` and `toMatchObject`: this number, to five decimal places. */
export const about = (value: number) => expect.closeTo(value, 5);

export const totalOf = (rows: Record<string, number>[], field: string) =>
  rows.reduce((total, row) => total + row[field]!, 0);
