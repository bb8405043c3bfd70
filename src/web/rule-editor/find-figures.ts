// Asks the coach about rules gently enough for a whole class to change theirs at once.

import { useEffect, useRef, useState } from 'preact/hooks';
import { writer } from '../common/messages.js';
import type { DescribeFigures } from '../games/figures.js';
import type { GameId, Rules } from '../games/shapes.js';
import { getEditableGame } from './games/registry.js';

/** A run of taps or keys asks only once. */
const QUIET_MS = 300;

/**
 * The server takes 30 new rule sets a minute from a player, and then makes them wait out the minute. So after 15 in a
 * minute they go 5 seconds apart. That makes at most 27, and leaves some for starting a game against a bot.
 */
const PACE = { windowMs: 60_000, mostAtOnce: 15, gapMs: 5000 };

const MOST_REMEMBERED = 200;

const remembered = new Map<string, DescribeFigures>();
let answeredAt: number[] = [];
/** One question at a time, so that a class cannot fill the server's queue of jobs. */
let lastInLine: Promise<unknown> = Promise.resolve();

const toKey = (game: GameId, rules: Rules): string => JSON.stringify([game, rules]);

async function keepPace(): Promise<void> {
  const now = performance.now();
  answeredAt = answeredAt.filter((time) => now - time < PACE.windowMs);
  if (answeredAt.length < PACE.mostAtOnce) return;
  await new Promise((resolve) => setTimeout(resolve, answeredAt.at(-1)! + PACE.gapMs - now));
}

/** Ends once the figures are remembered, or no longer wanted. It fails if the rules cannot be played. */
export function findFigures(game: GameId, rules: Rules, isWanted = (): boolean => true): Promise<void> {
  const key = toKey(game, rules);
  if (remembered.has(key)) return Promise.resolve();
  const isNeeded = (): boolean => isWanted() && !remembered.has(key);
  const finding = lastInLine.then(async () => {
    if (isNeeded()) await keepPace();
    if (!isNeeded()) return;
    remembered.set(key, await getEditableGame(game).askCoach(rules));
    answeredAt.push(performance.now());
    if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]!);
  });
  lastInLine = finding.catch(() => {});
  return finding;
}

interface Found {
  /** Those of these rules, or else the last that were found. */
  figures?: DescribeFigures;
  isCurrent: boolean;
  /** Why these rules have none. */
  error?: unknown;
  retry: () => void;
}

/** Without `rules`, nothing is asked. */
export function useFigures(game: GameId, rules: Rules | undefined): Found {
  const key = rules && toKey(game, rules);
  const [outcome, setOutcome] = useState<{ key?: string; error?: unknown }>({});
  const [retries, setRetries] = useState(0);
  const current = key ? remembered.get(key) : undefined;
  const last = useRef(current);
  last.current = current ?? last.current;
  useEffect(() => {
    if (!rules || current) return undefined;
    let isWanted = true;
    const finish = (error?: unknown): void => void (isWanted && setOutcome({ key, error }));
    const timer = setTimeout(() => void findFigures(game, rules, () => isWanted).then(finish, finish), QUIET_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
    // The server words a refusal, so a change of language asks again.
  }, [key, !current, retries, writer.value]);
  return {
    figures: last.current,
    isCurrent: Boolean(current),
    error: !current && outcome.key === key ? outcome.error : undefined,
    retry() {
      setOutcome({});
      setRetries(retries + 1);
    },
  };
}
