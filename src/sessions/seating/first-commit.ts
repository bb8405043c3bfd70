import { v7 as uuid } from 'uuid';
import type { GameSetup } from '../../catalogue/catalogue.js';
import { say } from '../../domain/sentence.js';
import { begin, findOpenSeat, type Seat } from '../../domain/table.js';
import { newJoinCode } from '../../platform/access/secrets.js';
import { invalidField } from '../../platform/problem.js';
import { createDraw, generateSeed } from '../fairness.js';
import { checkRealDiceSession } from './real-dice.js';
import { buildMatchSeats, buildSeats } from './seats.js';
import { buildCommit, countsChoices, UNRANKED_REASONS, type Commit } from '../session.js';
import type { NewSeatDto } from '../sessions.dto.js';

/** The options of a new session, which come from the player's request or from an assignment. */
export interface SessionOptions {
  setup: GameSetup;
  seats?: NewSeatDto[];
  seed?: string;
  practice?: boolean;
  realDice?: boolean;
  unranked?: boolean;
  classGame?: boolean;
  daily?: boolean;
  sharedSeed?: string;
  hardClose?: boolean;
  assignmentId?: string;
  ticket?: object;
  rematchOf?: string;
  moveSeconds?: number | null;
}

interface MatchOptions extends Pick<SessionOptions, 'setup' | 'moveSeconds'> {
  classId?: string;
  tournamentId?: string;
}

/** A site's key, and a tournament, begin games with no creator. */
interface Origin {
  creatorId: string | null;
  siteId: string | null;
}

export function buildFirstCommit(
  creator: { id: string; name: string; siteId: string | null },
  options: SessionOptions,
): Commit {
  const { setup, assignmentId, realDice, ticket } = options;
  const seats = buildSeats(setup.game, creator, options.seats);
  const shared = seats.filter(({ playerId }) => playerId).length > 1;
  if (assignmentId && shared) throw invalidField('seats', say('seats.one-in-assignment'));
  if (options.sharedSeed && seats.length > 1) throw invalidField('seats', say('seats.same-dice-alone'));
  if (assignmentId && !ticket && seats.some(({ kind }) => kind === 'open'))
    throw invalidField('seats', say('seats.preview-alone'));
  if (realDice) checkRealDiceSession(setup.game, seats, options.seed);
  return beginSession({ creatorId: creator.id, siteId: creator.siteId }, seats, { ...options, shared });
}

export const buildMatchCommit = (
  origin: Origin,
  players: { id: string; name: string }[],
  options: MatchOptions,
): Commit => beginSession(origin, buildMatchSeats(options.setup.game, players), { ...options, match: true });

function beginSession(
  { creatorId, siteId }: Origin,
  seats: Seat[],
  options: SessionOptions & MatchOptions & { shared?: boolean; match?: boolean },
): Commit {
  const { game, preset, rules, custom } = options.setup;
  const { assignmentId = null, realDice = false, moveSeconds = null, ticket } = options;
  if (moveSeconds && seats.filter(({ kind }) => kind !== 'bot').length < 2)
    throw invalidField('moveSeconds', say('seats.clock-alone'));
  const unranked = {
    seed: options.seed,
    practice: options.practice,
    'custom-rules': custom,
    'shared-seats': options.shared,
    assignment: options.unranked,
    'real-dice': realDice,
    'class-game': options.classGame,
    match: options.match,
    daily: options.daily,
  };
  const unrankedReasons = UNRANKED_REASONS.filter((reason) => unranked[reason]);
  const seed = options.sharedSeed ?? options.seed ?? generateSeed();
  const begun = begin(game, rules, seats, createDraw(seed));
  const now = new Date();
  const session = {
    ...begun.table,
    id: uuid(),
    siteId,
    assignmentId,
    tallies: assignmentId ? seats.map(() => null) : null,
    choices: countsChoices({ game, unrankedReasons, assignmentId, siteId }) ? [] : null,
    preset,
    seed,
    sharedSeed: options.sharedSeed !== undefined,
    hardClose: options.hardClose ?? false,
    realDice,
    unrankedReasons,
    creatorId,
    joinCode: findOpenSeat(begun.table) ? newJoinCode() : null,
    rematchOf: options.rematchOf ?? null,
    classId: options.classId ?? null,
    tournamentId: options.tournamentId ?? null,
    moveSeconds,
    moveDeadline: null,
    version: 0,
    createdAt: now,
    updatedAt: now,
    finishedAt: null,
  };
  return { ...buildCommit(session, begun, now), ticket };
}
