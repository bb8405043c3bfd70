import { OneOf } from '../../../platform/http/fields/common.js';
import { Amount, Integer } from '../../../platform/http/fields/numbers.js';
import { SummaryDto } from '../../play.dto.js';

export class FrequencyDto {
  /** In the whole class. */
  @Integer() count!: number;
  /** Your own part of `count`. */
  @Integer() mine!: number;
  /** Null for members while `showTheory` is off. */
  probability!: number | null;
}

export class PooledTotalDto extends FrequencyDto {
  @Integer() total!: number;
}

export class PooledScoreDto extends FrequencyDto {
  @Amount() score!: number;
}

export class ShutTheBoxSummaryDto extends SummaryDto {
  /** Only turns that were played to their end are pooled. */
  @Integer() turns!: number;
  /** From those turns' rolls of the rules' full number of dice. */
  diceTotals!: PooledTotalDto[];
  scores!: PooledScoreDto[];
  /** The probabilities of `scores` are those of best play for the lowest score. */
  @OneOf(['best-play']) scoresAssume!: string;
}
