import { v7 as uuid } from 'uuid';
import type { GameSetup } from '../catalogue/catalogue.js';
import { begin, openSeat } from '../domain/table.js';
import { newJoinCode } from '../platform/access/secrets.js';
import { invalidField } from '../platform/problem.js';
import { drawFrom, newSeed } from './fairness.js';
import { seatsAsked } from './seats.js';
import { advance, UNRANKED_REASONS, type Attempt, type Commit } from './session.js';
import type { NewSeatDto } from './sessions.dto.js';

/** What a session is to be, whether a player or an assignment chose it. */
export interface Plan {
  setup: GameSetup;
  seats?: NewSeatDto[];
  seed?: string;
  practice?: boolean;
  attempt?: Attempt;
}

export function firstCommit(creator: { id: string; name: string; siteId: string | null }, plan: Plan): Commit {
  const { game, preset, rules, custom } = plan.setup;
  const { attempt } = plan;
  const seats = seatsAsked(game, creator, plan.seats);
  const shared = seats.filter(({ playerId }) => playerId).length > 1;
  if (attempt && shared) throw invalidField('seats', 'In an assignment, exactly one seat must be of the kind "me"');

  const unranked = { seed: plan.seed, practice: plan.practice, 'custom-rules': custom, 'shared-seats': shared };
  const seed = plan.seed ?? newSeed();
  const begun = begin(game, rules, seats, drawFrom(seed));
  const now = new Date();
  const session = {
    ...begun.table,
    id: uuid(),
    siteId: creator.siteId,
    assignmentId: attempt?.assignmentId ?? null,
    tallies: attempt ? seats.map(() => null) : null,
    preset,
    seed,
    unrankedReasons: UNRANKED_REASONS.filter((reason) => unranked[reason]),
    creatorId: creator.id,
    joinCode: openSeat(begun.table) ? newJoinCode() : null,
    version: 0,
    createdAt: now,
    updatedAt: now,
    finishedAt: null,
  };
  return { ...advance(session, begun, now), attempt };
}
