import { createHmac, hash, randomBytes } from 'node:crypto';
import type { Draw } from '../domain/game.js';

export const generateSeed = (): string => randomBytes(32).toString('hex');

export const hashSeed = (seed: string): string => hash('sha256', seed);

/** A short name for a seed that several games share. It is part of the commitment, so it gives nothing away. */
export const nameSharedDice = (seed: string): string => hashSeed(seed).slice(0, 16);

export const createDraw =
  (seed: string): Draw =>
  (label, n) => {
    // Values above the last whole multiple of n would favour low results.
    const fair = 2 ** 32 - (2 ** 32 % n);
    for (let attempt = 0; ; attempt++) {
      const value = createHmac('sha256', seed).update(`${label}:${attempt}`).digest().readUInt32BE();
      if (value < fair) return value % n;
    }
  };
