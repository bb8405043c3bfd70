import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Allow, IsBoolean, IsObject, IsOptional } from 'class-validator';
import { SetupDto } from '../../catalogue/catalogue.dto.js';
import { AnyPosition, Overrides, defineGameVariants } from '../../catalogue/per-game.js';
import { ANSWER_VALUE } from '../../catalogue/play.dto.js';
import { MARK_PARTS } from '../../domain/lessons/marking.js';
import { QUESTION_KINDS, type Question } from '../../domain/lessons/questions.js';
import { TOOLS, type Tool } from '../../domain/lessons/tools.js';
import { WHENS, type When } from '../../domain/lessons/unit-plan.js';
import { NUMBER_FORMS } from '../../domain/lessons/typed-number.js';
import {
  LARGEST_TOLERANCE,
  LONGEST_NUMBER,
  LONGEST_OPTION,
  LONGEST_QUESTION_TEXT,
  MARK_WEIGHT,
  OPTION_COUNT,
} from '../../domain/limits.js';
import { say } from '../../domain/sentence.js';
import { CheckField, OneOf, Optional, type FaultFinder } from '../../platform/http/fields/common.js';
import { Uuid } from '../../platform/http/fields/ids.js';
import { TransformEntries, findEntryFault, Nested } from '../../platform/http/fields/lists.js';
import { Decimal, Integer } from '../../platform/http/fields/numbers.js';
import {
  findMultilineFault,
  findNameFault,
  findTextFault,
  Lines,
  Text,
  normaliseName,
} from '../../platform/http/fields/text.js';
import { defineListDto, PageQueryDto } from '../../platform/http/lists.dto.js';

const [FEWEST_OPTIONS, MOST_OPTIONS] = OPTION_COUNT;
const NUMBER_OR_TEXT = { anyOf: [{ type: 'number' }, { type: 'string' }] };

const findOptionsFault: FaultFinder = (value, field) =>
  Array.isArray(value) && value.length >= FEWEST_OPTIONS && value.length <= MOST_OPTIONS
    ? findEntryFault(value, field, (option, entry) => findNameFault(option, entry, LONGEST_OPTION))
    : say('field.options', { field, least: FEWEST_OPTIONS, most: MOST_OPTIONS });

/** Options are often numbers. */
const tidyOption = (option: unknown): unknown =>
  typeof option === 'string' || typeof option === 'number' ? normaliseName(String(option)) : option;

const Options = (): PropertyDecorator =>
  applyDecorators(
    TransformEntries(tidyOption),
    CheckField(findOptionsFault, {
      type: 'array',
      items: { type: 'string' },
      minItems: FEWEST_OPTIONS,
      maxItems: MOST_OPTIONS,
    }),
  );

function findAnswerFault(...[value, field]: Parameters<FaultFinder>): ReturnType<FaultFinder> {
  if (typeof value === 'string') return findTextFault(value, field, LONGEST_NUMBER);
  return Number.isFinite(value) ? undefined : say('field.number-or-text', { field });
}

const findToleranceFault: FaultFinder = (value, field) =>
  typeof value === 'number' && (value < 0 || value > LARGEST_TOLERANCE)
    ? say('field.decimal', { field, least: 0, most: LARGEST_TOLERANCE, example: 0.01 })
    : findAnswerFault(value, field);

/** Whether it suits its question is for the domain to say. */
const findValueFault: FaultFinder = (value, field) => {
  if (value === undefined || value === null) return say('field.missing', { field });
  return typeof value === 'string' && value ? findMultilineFault(value, field, LONGEST_QUESTION_TEXT) : undefined;
};

export class NewQuestionDto {
  /** In a change, keeps a question that is already there, with its answers. */
  @Optional() @Text(100) id?: string;
  @OneOf(QUESTION_KINDS) kind!: Question['kind'];
  /** Before play or after it. By default, before. */
  @Optional() @OneOf(WHENS) when?: When;
  /** A `position` question may leave it to its `ask`. */
  @IsOptional() @Lines(LONGEST_QUESTION_TEXT) prompt?: string;
  /** For `choice`. */
  @Optional() @Options() options?: string[];
  /** For `choice`, an index. For `number`, a number or text such as `1/6`. Without one, it is not marked. */
  @Optional() @CheckField(findAnswerFault, NUMBER_OR_TEXT) answer?: number | string;
  /**
   * How far from the exact value a typed number may be. Text is read as `answer` is, and may be a percentage only if
   * the answer is between 0 and 1. By default, an answer that is not whole may be rounded to two significant figures.
   */
  @Optional()
  @CheckField(findToleranceFault, {
    anyOf: [{ type: 'number', minimum: 0, maximum: LARGEST_TOLERANCE }, { type: 'string' }],
  })
  tolerance?: number | string;
  /** For `text`: it counts in the mark, and earns nothing until a teacher judges the answer right. By default, false. */
  @Optional() @IsBoolean() marked?: boolean;
  /** Shown with the solution, in place of Oddsbox's own words. */
  @IsOptional() @Lines(LONGEST_QUESTION_TEXT) explanation?: string;
  @Optional() @AnyPosition(false) @IsObject() position?: object;
  /** For `position`: one of the game's `asks`. */
  @Optional() @Text(100) ask?: string;
  /** One of the lab's experiments, or the workshop, which the pupil can open under the question. */
  @Optional() @OneOf(TOOLS) opens?: Tool;
  /** Ignored, so that a question can be sent back as it was read. */
  @ApiProperty({ type: 'array', items: ANSWER_VALUE.anyOf[2], required: false }) @Allow() moves?: object[];
  /** Ignored, as `moves` is. */
  @Allow() mustBeExact?: boolean;
}

/** `answer`, `tolerance` and `explanation` are for teachers alone. */
export class QuestionDto {
  @Uuid() id!: string;
  @OneOf(QUESTION_KINDS) kind!: string;
  @OneOf(WHENS) when!: string;
  /** Left out where its `ask`'s own is meant. */
  prompt?: string;
  options?: string[];
  @ApiProperty({ ...NUMBER_OR_TEXT, required: false }) answer?: number | string;
  tolerance?: number;
  /** True for a `text` question that a teacher marks. Otherwise it is left out. */
  marked?: boolean;
  /** True where the tolerance is 0, so that a pupil can be told not to round. Otherwise it is left out. */
  mustBeExact?: boolean;
  explanation?: string;
  @AnyPosition(false) position?: object;
  ask?: string;
  /** The tool that the pupil can open under it. Left out if there is none. */
  @ApiProperty({ type: String, enum: TOOLS, required: false }) opens?: Tool;
  /** What may be answered, where that is a move. */
  @ApiProperty({ type: 'array', items: ANSWER_VALUE.anyOf[2], required: false }) moves?: object[];
}

export class NewMarkingDto {
  @Optional() @Decimal(MARK_WEIGHT, 2) play?: number;
  @Optional() @Decimal(MARK_WEIGHT, 2) choices?: number;
  @Optional() @Decimal(MARK_WEIGHT, 2) questions?: number;
}

export class MarkingDto {
  play!: number;
  choices!: number;
  questions!: number;
}

export class MarkPartDto {
  @OneOf(MARK_PARTS) part!: string;
  weight!: number;
  /** From 0 to 1. */
  worth!: number;
}

export class NewAnswerDto {
  /** Text as it was typed, an option's index, a move or a strategy. */
  @CheckField(findValueFault, ANSWER_VALUE) value!: object | string | number;
}

/** While the theory is hidden, all of these are null for a member. */
export class SolutionDto {
  /** Null where the question is not marked, and while the answer waits for a teacher. */
  correct!: boolean | null;
  @ApiProperty({
    anyOf: [...ANSWER_VALUE.anyOf.slice(0, 3), { type: 'null' }],
    description: 'An index, a number in whole units, or a best move.',
  })
  solution!: object | number | null;
  explanation!: string | null;
  /** Only for a strategy: its exact mean. */
  mean?: number | null;
}

export class AnswerDto extends SolutionDto {
  @Uuid() playerId!: string;
  @Uuid() questionId!: string;
  @ApiProperty({ ...ANSWER_VALUE, description: 'As it was given.' }) value!: object | string | number;
  /** The teacher's own, which `correct` then repeats. Null if there is none, and whenever `correct` is hidden. */
  verdict!: boolean | null;
  /** Only a teacher can mark it, and none has yet. */
  awaitsMarking!: boolean;
  /** The teacher's. The pupil sees it even while the theory is hidden. */
  comment!: string | null;
  answeredAt!: Date;
}

/** A field that is left out stays as it is. */
export class FeedbackDto {
  /** Takes the place of any automatic mark. Null withdraws it. It is refused for a question that is not marked. */
  @IsOptional() @IsBoolean() correct?: boolean | null;
  /** Plain text. Null, or an empty text, removes it. */
  @IsOptional() @Lines(LONGEST_QUESTION_TEXT) comment?: string | null;
}

export class AnswerListDto extends defineListDto(AnswerDto) {}

export class AnswerQueryDto extends PageQueryDto {
  /** For a teacher: only this pupil's. */
  @Optional() @Uuid() playerId?: string;
  /** Only the answers to this question. */
  @Optional() @Uuid() questionId?: string;
}

export class WhoseAnswerDto {
  @Uuid() playerId!: string;
}

export class TrialDto extends SetupDto {
  @Nested(NewQuestionDto) question!: NewQuestionDto;
  /** An answer to mark. */
  @Optional() @CheckField(findValueFault, ANSWER_VALUE) value?: object | string | number;
}

defineGameVariants(TrialDto, (shapes) => ({ rules: Overrides(shapes) }));

export class AcceptedRangeDto {
  from!: number;
  to!: number;
}

export class TriedDto extends SolutionDto {
  /** The numbers that are right, with both ends. Left out unless the answer is a number with a tolerance. */
  accepted?: AcceptedRangeDto;
  /** What may be answered, where that is a move. */
  @ApiProperty({ type: 'array', items: ANSWER_VALUE.anyOf[2], required: false }) moves?: object[];
}

export class NumberTextDto {
  @Text(LONGEST_NUMBER) text!: string;
}

export class TypedNumberDto {
  value!: number;
  /** A recurring decimal is a `fraction`. */
  @OneOf(NUMBER_FORMS) form!: string;
  /** Significant ones. None for a fraction, which is right only if it is exact. */
  @Integer() digits!: number;
  numerator?: number;
  denominator?: number;
}
