import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GAME_IDS } from '../../catalogue/per-game.js';
import { readNumber } from '../../domain/lessons/typed-number.js';
import { Access, CurrentCaller } from '../../platform/access/access.js';
import { WritesNothing } from '../../platform/http/writes-nothing.js';
import type { PlayerCaller, PlayerOrSite } from '../../platform/access/callers.js';
import { Id } from '../../platform/http/fields/ids.js';
import { CurrencyParam, CurrentReader, TakesCurrency } from '../../platform/http/language.js';
import { buildNotation } from '../../platform/notation.js';
import { Examples } from '../../platform/openapi/examples.js';
import { Refuses } from '../../platform/openapi/refuses.js';
import { invalidField } from '../../platform/problem.js';
import { applyCurrency, type Reader } from '../../platform/reader.js';
import { AnswersService } from './answers.service.js';
import {
  AnswerDto,
  AnswerListDto,
  AnswerQueryDto,
  FeedbackDto,
  NewAnswerDto,
  NumberTextDto,
  TrialDto,
  TriedDto,
  TypedNumberDto,
  WhoseAnswerDto,
} from './questions.dto.js';

@ApiTags('Lessons')
@Controller('v1')
export class AnswersController {
  constructor(private readonly answers: AnswersService) {}

  /**
   * Answer a question. The first answer stands
   * @remarks `Accept-Language` decides what a number such as `1,250` means.
   */
  @Put('assignments/:id/answers/:questionId')
  @Access('player')
  @Refuses('answered', 'games-first', 'not-yet', 'paused', 'assignment-closed')
  @Examples(NewAnswerDto, { 'A fraction': { value: '1 in 6' }, 'A percentage': { value: '16,7 %' } })
  giveAnswer(
    @CurrentCaller() caller: PlayerCaller,
    @Id('assignment') id: string,
    @Id('question', 'questionId') questionId: string,
    @Body() { value }: NewAnswerDto,
    @CurrentReader() reader: Reader,
  ): Promise<AnswerDto> {
    return this.answers.submit(caller, id, questionId, value, reader);
  }

  /** List your answers or, for a teacher, everyone's, oldest first */
  @Get('assignments/:id/answers')
  @Access('player', 'site')
  listAnswers(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: AnswerQueryDto,
    @CurrentReader() reader: Reader,
  ): Promise<AnswerListDto> {
    return this.answers.list(caller, id, query, reader);
  }

  /**
   * Let a pupil answer a question again
   * @remarks It is refused if the assignment has closed for that pupil.
   */
  @Delete('assignments/:id/answers/:questionId')
  @HttpCode(204)
  @Access('player', 'site')
  @Refuses('assignment-closed')
  clearAnswer(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Id('question', 'questionId') questionId: string,
    @Query() { playerId }: WhoseAnswerDto,
  ): Promise<void> {
    return this.answers.clear(caller, id, questionId, playerId);
  }

  /**
   * Mark a pupil's answer by hand, or comment on it
   * @remarks This still works after the assignment has closed. Clearing the answer removes its feedback too. A verdict
   * stays when its question is corrected, but counts only while the question is a marked one.
   */
  @Put('assignments/:id/answers/:questionId/feedback')
  @Access('player', 'site')
  @Examples(FeedbackDto, { 'Right, with a comment': { correct: true, comment: 'You counted all 36 ways.' } })
  giveFeedback(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Id('question', 'questionId') questionId: string,
    @Query() { playerId }: WhoseAnswerDto,
    @Body() feedback: FeedbackDto,
    @CurrentReader() reader: Reader,
  ): Promise<AnswerDto> {
    return this.answers.giveFeedback(caller, { assignmentId: id, questionId, playerId }, feedback, reader);
  }

  /** Try a question out: see its solution, and how an answer would be marked */
  @Post('questions/try')
  @WritesNothing()
  @HttpCode(200)
  @Access('player', 'site')
  @TakesCurrency()
  @Examples(TrialDto, {
    'A rounded answer': {
      game: GAME_IDS[0],
      question: { kind: 'number', prompt: 'What is the chance of a six?', answer: '1/6' },
      value: '17%',
    },
  })
  tryQuestion(
    @CurrentCaller() caller: PlayerOrSite,
    @Body() trial: TrialDto,
    @CurrentReader() reader: Reader,
    @CurrencyParam() currency?: string,
  ): Promise<TriedDto> {
    return this.answers.tryQuestion(caller, trial, applyCurrency(reader, currency));
  }

  /**
   * See how a typed number would be understood, before giving it as an answer
   * @remarks It reads fractions (`6/36`, `1 in 6`, `1 out of 6`, `1½`), decimals (`.167`, `0,167`, and the digits of
   * any script), percentages (`16,7 %`, `17 per cent`), the words of all five languages (`1 sur 6`, `ca. 17 Prozent`),
   * recurring decimals (`0.1(6)`, `0.3 recurring`), `250 thousand`, `1.5 million`, and money, whose currency is
   * ignored. `0.3...` is right if its digits are right either as recurring or as cut. In `P(7) = 6/36 = 16.7%` the
   * first step is marked, and later ones must agree with it. It refuses `six`, `10k`, `50p`, `1/2 million` and `0.16
   * recurring`, and also `1:5` and `50/50`, which may be odds.
   */
  @Post('numbers/read')
  @WritesNothing()
  @HttpCode(200)
  @Access('player', 'site')
  @TakesCurrency()
  @Examples(NumberTextDto, { 'In words': { text: '1 out of 6' } })
  readTypedNumber(
    @Body() { text }: NumberTextDto,
    @CurrentReader() reader: Reader,
    @CurrencyParam() currency?: string,
  ): TypedNumberDto {
    const { number, fault } = readNumber(text, buildNotation(applyCurrency(reader, currency)));
    if (fault) throw invalidField('text', fault);
    const { value, form, digits, numerator, denominator } = number;
    return { value, form, digits, numerator, denominator };
  }
}
