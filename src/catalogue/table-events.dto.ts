import type { TableEvent } from '../domain/table.js';
import { Amounts, Integers } from '../platform/http/fields/numbers.js';
import { EventDto, SeatEventDto } from './play.dto.js';

export class ResultDto {
  /** One for each seat. */
  @Amounts() scores!: number[];
  /** The seats that won. */
  @Integers() winners!: number[];
}

export class CreatedEventDto extends EventDto {}

export class ResignedEventDto extends SeatEventDto {
  /** Whether the seat resigned by staying away. */
  expired!: boolean;
}

export class FinishedEventDto extends EventDto {
  result!: ResultDto;
}

/** The events that every game has. */
export const TABLE_EVENTS = {
  created: CreatedEventDto,
  joined: class JoinedEventDto extends SeatEventDto {},
  left: class LeftEventDto extends SeatEventDto {},
  resigned: ResignedEventDto,
  anonymised: class AnonymisedEventDto extends SeatEventDto {},
  finished: FinishedEventDto,
} satisfies Record<TableEvent['type'], unknown>;
