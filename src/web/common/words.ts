import { signal } from '@preact/signals';
import type { Joint } from '../../messages/formats.js';
import type { Schemas } from './api.js';
import { numeral, t, writer } from './messages.js';

/** What to call the player's own seat, on a page where they have never been shown their public name. */
export const ownName = signal<{ playerId: string; name: string } | undefined>(undefined);

/** "1, 2 and 5" */
export const formatList = (items: readonly (string | number)[], joint: Joint = 'and'): string =>
  writer.value.list(
    items.map((item) => writer.value.isolated(String(item))),
    joint,
  );

/** Whole sentences as one text, less those that do not apply. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** An accuracy as a whole percentage, which is 100 only with no mistake. */
export const wholePercent = (accuracy: number): number => (accuracy < 100 ? Math.min(99, Math.round(accuracy)) : 100);

/** A probability as a percentage. It has more digits where three would round it up to certainty. */
export const formatChance = (chance: number): string =>
  numeral(chance, { style: 'percent', maximumSignificantDigits: chance < 0.9995 ? 3 : 7 });

/** The smallest difference that `formatScore` shows. */
export const getScoreStep = ({ score }: Pick<Schemas['Game'], 'score'>): number => (score.unit === 'cents' ? 1 : 0.1);

/** A score or a mean of scores, in the game's own unit. */
export const formatScore = (game: Schemas['Game'], score: number, by = writer.value): string =>
  game.score.unit === 'cents' ? by.money(Math.round(score)) : numeral(score, { maximumFractionDigits: 1 });

export function getSeatName({ kind, name, strategy, playerId }: Schemas['Seat']): string {
  if (ownName.value && ownName.value.playerId === playerId) return ownName.value.name;
  if (kind === 'bot') return t('page.seat.bot', { strategy: strategy! });
  return name ?? (kind === 'open' ? t('page.seat.open') : t('page.seat.left'));
}

export const formatTime = (time: string): string => writer.value.time(new Date(time));

/** For a field whose label has the currency's sign. */
export const formatAmountsForInput = (amounts: number[]): string =>
  amounts.map((cents) => numeral(cents / 100, { minimumFractionDigits: cents % 100 ? 2 : 0 })).join('  ');
