import { METRICS, type Metric } from '../domain/game.js';
import { Integer, OneOf, Uuid } from '../platform/http/fields.js';
import { listOf, PageQueryDto } from '../platform/http/lists.dto.js';

export class LeaderboardQueryDto extends PageQueryDto {
  /** One of the game's `metrics`. */
  @OneOf(METRICS) metric: Metric = 'best';
  @OneOf(['all']) period: string = 'all';
}

export class StandingDto {
  /** Equal values share a rank: 1, 2, 2, 4. */
  @Integer() rank!: number;
  @Uuid() playerId!: string;
  name!: string;
  value!: number;
  /** The games that entered this metric. */
  @Integer() games!: number;
}

export class LeaderboardDto extends listOf(StandingDto) {}
