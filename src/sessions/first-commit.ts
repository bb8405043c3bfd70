import { v7 as uuid } from 'uuid';
import type { GameSetup } from '../catalogue/catalogue.js';
import { begin, openSeat } from '../domain/table.js';
import { newJoinCode } from '../platform/access/secrets.js';
import { drawFrom, newSeed } from './fairness.js';
import { seatsAsked } from './seats.js';
import { advance, UNRANKED_REASONS, type Commit } from './session.js';
import type { NewSessionDto } from './sessions.dto.js';

export function firstCommit(
  creator: { id: string; name: string },
  { game, preset, rules, custom }: GameSetup,
  asked: NewSessionDto,
): Commit {
  const seats = seatsAsked(game, creator, asked.seats);

  const unranked = {
    seed: asked.seed,
    practice: asked.practice,
    'custom-rules': custom,
    'shared-seats': seats.filter(({ playerId }) => playerId).length > 1,
  };
  const seed = asked.seed ?? newSeed();
  const begun = begin(game, rules, seats, drawFrom(seed));
  const now = new Date();
  return advance(
    {
      ...begun.table,
      id: uuid(),
      preset,
      seed,
      unrankedReasons: UNRANKED_REASONS.filter((reason) => unranked[reason]),
      creatorId: creator.id,
      joinCode: openSeat(begun.table) ? newJoinCode() : null,
      version: 0,
      createdAt: now,
      updatedAt: now,
      finishedAt: null,
    },
    begun,
    now,
  );
}
