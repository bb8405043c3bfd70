import { v7 as uuid } from 'uuid';
import { gameCalled } from '../catalogue/catalogue.js';
import { setUp } from '../domain/setup.js';
import { begin, type Seat } from '../domain/table.js';
import { orRefuse, invalidField } from '../platform/problem.js';
import { drawFrom, newSeed } from './fairness.js';
import { advance, UNRANKED_REASONS, type Commit } from './session.js';
import type { NewSessionDto } from './sessions.dto.js';

export function firstCommit(creator: { id: string; name: string }, asked: NewSessionDto): Commit {
  const game = gameCalled(asked.game);
  const { preset, rules, custom } = orRefuse(setUp(game, asked));
  const wanted = asked.seats ?? [{ kind: 'me' }];
  if (wanted.length > game.seats.max) throw invalidField('seats', `${game.name} seats at most ${game.seats.max}`);
  const seats = wanted.map(({ name }, seat): Seat => ({
    seat,
    kind: 'player',
    name: name ?? creator.name,
    playerId: creator.id,
    outcome: null,
  }));

  const unranked = {
    seed: asked.seed,
    practice: asked.practice,
    'custom-rules': custom,
    'shared-seats': seats.length > 1,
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
      version: 0,
      createdAt: now,
      updatedAt: now,
      finishedAt: null,
    },
    begun,
    now,
  );
}
