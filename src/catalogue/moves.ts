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

/** A body's shape is checked before its session is read, so it may be a move of any game. */
export function anyMove(body: object): MoveDto {
  return validated(MoveDto, body);
}

/** Two games may have moves of the same type, so a move is checked again if its shape is not that of the session's game. */
export function moveIn({ id }: Game, move: MoveDto): MoveDto {
  const own = gameShapes[id]!.moves[move.type];
  return own && move.constructor !== own ? validated(own, { ...move }) : move;
}
