import { Allow } from 'class-validator';
import { Integer, Optional } from '../platform/http/fields.js';

export class MoveDto {
  @Allow() type!: string;
  /** May be left out when only one of your seats can move. */
  @Optional() @Integer() seat?: number;
}

export class EventDto {
  /** Counts from 1, with no gaps. */
  @Integer() number!: number;
  type!: string;
  at!: Date;
}

export class SeatEventDto extends EventDto {
  @Integer() seat!: number;
}

/** An unreduced count, such as 6 of 36. */
export class OddsDto {
  @Integer() favourable!: number;
  @Integer() outOf!: number;
}

export class AnalysisDto {
  game!: string;
}

export class SummaryDto {
  game!: string;
}
