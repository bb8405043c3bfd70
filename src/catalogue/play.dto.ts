import type { Type } from '@nestjs/common';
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

/** The shapes in which one game meets the API. Their meaning is the domain's to check. */
export interface GameDtos {
  /** Starts the names of this game's schemas. */
  name: string;
  rules: Type<object>;
  state: Type<object>;
  moves: Record<string, Type<MoveDto>>;
  events: Record<string, Type<EventDto>>;
  summary: Type<SummaryDto>;
  coach: {
    /** What may be asked about any position. */
    options: Type<object>;
    /** A position, with those options. */
    question: Type<object>;
    analysis: Type<AnalysisDto>;
    example: object;
  };
}
