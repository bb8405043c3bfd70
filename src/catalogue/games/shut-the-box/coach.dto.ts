import { OneOf, Optional } from '../../../platform/http/fields/common.js';
import { Amount, Integers } from '../../../platform/http/fields/numbers.js';
import { AnalysisDto, MoveDto, OddsDto } from '../../play.dto.js';

export class ShutTheBoxOptionsDto {
  /** Shut the Box: play for the lowest `score` (the default), or for the best chance to `shut` the box. */
  @Optional() @OneOf(['score', 'shut']) goal?: string;
}

export class ShutTheBoxPositionDto extends ShutTheBoxOptionsDto {
  /** By default, every tile. */
  @Optional() @Integers([0, 12]) open?: number[];
  /** A roll that awaits a choice of tiles. */
  @Optional() @Integers([1, 2]) dice?: number[];
}

export class ScoreChanceDto {
  @Amount() score!: number;
  probability!: number;
}

export class MoveValueDto {
  move!: MoveDto;
  expectedScore!: number;
  shutProbability!: number;
  best!: boolean;
  /** For a roll: the rolls that can shut a tile. */
  hits?: OddsDto;
}

export class ShutTheBoxAnalysisDto extends AnalysisDto {
  /** The least that any play can reach. */
  expectedScore!: number;
  /** The greatest that any play can reach. */
  shutProbability!: number;
  /** Under best play for the goal. */
  distribution!: ScoreChanceDto[];
  /** Best first. */
  moves!: MoveValueDto[];
}
