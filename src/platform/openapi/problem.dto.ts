import { ApiProperty } from '@nestjs/swagger';
import { Integer } from '../http/fields/numbers.js';

export class FieldErrorDto {
  /** The path to the field, such as `rules.tiles` or `seats.1.name`. */
  field!: string;
  message!: string;
}

/** An error, as RFC 9457 describes. */
export class ProblemDto {
  type!: string;
  title!: string;
  @Integer() status!: number;
  /** Stable, for programs to act on. Later versions may add codes. */
  code!: string;
  /** The cause, in words. */
  detail!: string;
  /** With `invalid-request`. */
  errors?: FieldErrorDto[];
  @ApiProperty({ description: 'With `illegal-move`.', type: 'array', items: { $ref: '#/components/schemas/Move' } })
  legalMoves?: object[];
  /** With `internal`. */
  requestId?: string;
}
