import { Amount, Integer } from '../../../platform/http/fields/numbers.js';
import { SummaryDto } from '../../play.dto.js';

export class PooledRoundDto {
  @Integer() round!: number;
  /** How many games had an offer in this round. */
  @Integer() offers!: number;
  /** To the nearest cent. Null with no offers. */
  @Amount() meanOffer!: number | null;
  @Integer() deals!: number;
}

export class PayoutDto {
  @Amount() winnings!: number;
  /** What was in the box held at the end. */
  @Amount() heldBoxPrize!: number;
}

export class DealOrNoDealSummaryDto extends SummaryDto {
  /** Only games that were played to their end are pooled. */
  @Integer() games!: number;
  rounds!: PooledRoundDto[];
  /** One for each game, lowest first. */
  winnings!: PayoutDto[];
}
