import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { IsBoolean } from 'class-validator';
import { SetupDto } from '../catalogue/catalogue.dto.js';
import { GAME_IDS, Overrides, defineGameVariants, HasShape } from '../catalogue/per-game.js';
import { EventDto, MoveDto } from '../catalogue/play.dto.js';
import { ResultDto } from '../catalogue/table-events.dto.js';
import { METRICS, type Metric } from '../domain/game.js';
import { games } from '../domain/games/registry.js';
import { MOVE_SECONDS } from '../domain/limits.js';
import { OUTCOMES, SEAT_KINDS, STATUSES } from '../domain/table.js';
import { OneOf, Optional, TransformText } from '../platform/http/fields/common.js';
import { Uuid } from '../platform/http/fields/ids.js';
import { NestedList } from '../platform/http/fields/lists.js';
import { parseQueryValue, Integer } from '../platform/http/fields/numbers.js';
import { Code, Name, Text } from '../platform/http/fields/text.js';
import { defineListDto, PageQueryDto } from '../platform/http/lists.dto.js';
import { UNRANKED_REASONS } from './session.js';

export class NewSeatDto {
  @OneOf(['me', 'open', 'bot']) kind!: string;
  /** For a `bot`: one of the game's `strategies`. */
  @Optional() @Text(100) strategy?: string;
  /** For `me`. By default, your own. */
  @Optional() @Name() name?: string;
}

export const MOST_UNFINISHED = 2000;
const MOST_SEATS = Math.max(...games.map(({ seats }) => seats.max));

const TakesASeat = (): ClassDecorator =>
  ApiSchema({ description: `A player who has ${MOST_UNFINISHED} unfinished games gets \`limit-reached\`.` });

@TakesASeat()
export class NewSessionDto extends SetupDto {
  /** By default, you alone. Several `me` seats make a game on one device, and others join an `open` seat by code. */
  @Optional() @NestedList(NewSeatDto, [1, MOST_SEATS]) seats?: NewSeatDto[];
  /** Fixes the dice and boxes, so the game is not ranked. */
  @Optional() @Text(128) seed?: string;
  /** A practice game is not ranked. */
  @Optional() @IsBoolean() practice?: boolean;
  /** The players roll their own dice and send the faces, so the game is not ranked. It can have no `seed` and no bots. */
  @Optional() @IsBoolean() realDice?: boolean;
  /** Your one try at today's challenge, alone, with the same dice as everyone on your site. It takes only `game` and `preset`. */
  @Optional() @IsBoolean() daily?: boolean;
  /** For several players: the time for each move. A seat that lets it pass is `expired`, and the others play on. */
  @Optional() @Integer(MOVE_SECONDS) moveSeconds?: number;
}

defineGameVariants(NewSessionDto, (shapes) => ({ rules: Overrides(shapes) }));

export class MatchSeatDto {
  @OneOf(['player']) kind!: string;
  @Uuid() playerId!: string;
}

@ApiSchema({ description: 'A teacher or a site seats named players. The game begins at once, and is not ranked.' })
export class NewMatchDto extends SetupDto {
  /** The players must be members of this class. Only a site's key may leave it out. */
  @Optional() @Uuid() classId?: string;
  @NestedList(MatchSeatDto, [1, MOST_SEATS]) seats!: MatchSeatDto[];
  /** The time for each move. A seat that lets it pass is `expired`, and the others play on. */
  @Optional() @Integer(MOVE_SECONDS) moveSeconds?: number;
}

defineGameVariants(NewMatchDto, (shapes) => ({ rules: Overrides(shapes) }));

@TakesASeat()
export class NewAttemptDto {
  /** The assignment sets the game and its rules, and this spends one of your attempts. */
  @Uuid() assignmentId!: string;
  /** By default, you alone. Exactly one is `me`, and only classmates can take an `open` one. */
  @Optional() @NestedList(NewSeatDto, [1, MOST_SEATS]) seats?: NewSeatDto[];
}

@TakesASeat()
export class JoinDto {
  /** A session's `joinCode`. Case, spaces and dashes do not matter. */
  @Code() code!: string;
}

export class ResignationDto {
  /** May be left out when it is clear which of your seats is meant. */
  @Optional() @Integer() seat?: number;
}

export class OwnSessionQueryDto extends PageQueryDto {
  @Optional() @OneOf(STATUSES) status?: string;
  @Optional() @OneOf(GAME_IDS) game?: string;
  /** Only games, waiting or active, in which you still have a seat in play. */
  @TransformText(parseQueryValue) @IsBoolean() unfinished: boolean = false;
  /** Only your attempts at this assignment. */
  @Optional() @Uuid() assignmentId?: string;
}

export class SeatDto {
  @Integer() seat!: number;
  @OneOf(SEAT_KINDS) kind!: string;
  /** A bot's. */
  strategy?: string;
  /** As it was on joining. Null for an open seat, and once the player is erased. */
  name!: string | null;
  @Uuid() playerId!: string | null;
  /** Only in a site's own lists and webhooks: its own id for the player. */
  externalId?: string | null;
  /** Likewise, once the game is over: from 0 to 100. Null if it was given up, or had no choice to judge. */
  accuracy?: number | null;
  /** Likewise: what the player's choices cost, resigning included. Null where the coach kept no count. */
  decisions?: number | null;
  /** Null while the seat is in play. `cut-short` is by another seat's win or expiry. */
  @OneOf(OUTCOMES) outcome!: string | null;
}

export class FairnessDto {
  /** The SHA-256 of the seed, in hex. */
  commitment!: string;
  /** Shown once the game is over. A seed that pupils share is shown instead on the assignment, once that is final, or on the daily challenge, once its day is over. With `realDice` it stays null. */
  seed!: string | null;
}

export class BoardEntryDto {
  @OneOf(METRICS) metric!: Metric;
  /** The seats whose players enter this board. */
  @ApiProperty({ type: 'integer', isArray: true }) seats!: number[];
}

export class SessionDto {
  @Uuid() id!: string;
  game!: string;
  preset!: string;
  rules!: object;
  /** Whether the players roll their own dice. */
  realDice!: boolean;
  @OneOf(STATUSES) status!: string;
  /** The number of the latest event. */
  @Integer() version!: number;
  /** Only ranked games reach the leaderboards and the bank. */
  ranked!: boolean;
  @ApiProperty({ enum: UNRANKED_REASONS, isArray: true }) unrankedReasons!: string[];
  /** The boards of its preset that the game entered or, until it is over, can still enter. Empty if it is not ranked. */
  leaderboards!: BoardEntryDto[];
  @Uuid() assignmentId!: string | null;
  /** For a match in a class. */
  @Uuid() classId!: string | null;
  @Uuid() tournamentId!: string | null;
  @Integer() moveSeconds!: number | null;
  /** When the seats that are to move run out of time. After an outage it is put later, with no new `version`. */
  moveDeadline!: Date | null;
  /** Set while a seat is open. */
  joinCode!: string | null;
  /** The session that this one is a rematch of. */
  @Uuid() rematchOf!: string | null;
  seats!: SeatDto[];
  /** The seats that have played their last turn. Their scores stand, even if their players resign or are erased. */
  @ApiProperty({ type: 'integer', isArray: true }) playedOut!: number[];
  state!: object;
  /** Each can be posted as it is, except that with `realDice` a roll also needs its faces. */
  legalMoves!: MoveDto[];
  result!: ResultDto | null;
  fairness!: FairnessDto;
  createdAt!: Date;
  updatedAt!: Date;
  finishedAt!: Date | null;
}

defineGameVariants(SessionDto, ({ rules, state }) => ({ rules: HasShape(rules), state: HasShape(state) }));

export class RematchDto {
  /** Whether one of its players has asked for a rematch, which still has an open seat. */
  waiting!: boolean;
}

export class PlayedDto {
  /** Every event that the move caused. */
  events!: EventDto[];
  session!: SessionDto;
}

export class SessionListDto extends defineListDto(SessionDto) {}

export class EventListDto extends defineListDto(EventDto) {}
