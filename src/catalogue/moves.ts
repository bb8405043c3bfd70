import { LRUCache } from 'lru-cache';
import { discriminate } from '../platform/openapi/unions.js';
import { validated } from '../platform/http/validation.js';
import type { Game } from '../domain/game.js';
import { gameShapes } from './games/registry.js';
import { variantOf } from './per-game.js';
import { EventDto, MoveDto } from './play.dto.js';
import { TABLE_EVENTS } from './table-events.dto.js';

const everyGame = Object.values(gameShapes);

discriminate(
  MoveDto,
  'type',
  everyGame.flatMap(({ moves }) => Object.entries(moves)),
);
discriminate(
  EventDto,
  'type',
  [TABLE_EVENTS, ...everyGame.map(({ events }) => events)].flatMap((some) => Object.entries(some)),
);

for (const { name, moves, events } of everyGame) {
  discriminate(variantOf(MoveDto, `${name}MoveDto`, {}), 'type', Object.entries(moves));
  discriminate(variantOf(EventDto, `${name}EventDto`, {}), 'type', Object.entries({ ...TABLE_EVENTS, ...events }));
}

/** There are few moves, and everyone sends the same ones. */
const wellShaped = new LRUCache<string, MoveDto>({
  maxSize: 100_000,
  sizeCalculation: (_move, json) => json.length,
  memoMethod: (json) => validated(MoveDto, JSON.parse(json) as object),
});

/** A body's shape is checked before its session is read, so it may be a move of any game. */
export function anyMove(body: object): MoveDto {
  const json = JSON.stringify(body);
  // JSON also writes a number that is too large as null.
  return json.includes('null') ? validated(MoveDto, body) : wellShaped.memo(json);
}

/** Two games may each have a move of one name, and then the session's game has the say. */
export function moveIn({ id }: Game, move: MoveDto): MoveDto {
  const own = gameShapes[id]!.moves[move.type];
  return own && move.constructor !== own ? validated(own, { ...move }) : move;
}
