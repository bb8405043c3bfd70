import { Controller, Get, Query, Req, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, CurrentCaller } from '../../platform/access/access.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Id } from '../../platform/http/fields/ids.js';
import { CurrentReader } from '../../platform/http/language.js';
import type { Reader } from '../../platform/reader.js';
import { prefersCsv } from './csv.js';
import { CsvOnly, CsvOr, createDownload, parseCsvStyle } from './download.js';
import { GradebookService } from './gradebook.service.js';
import { DataQueryDto, GradebookDto, InsightsDto, SheetQueryDto } from './reports.dto.js';
import { StudiesService } from './studies.service.js';

@ApiTags('Lessons')
@Controller('v1')
@Access('player', 'site')
export class ReportsController {
  constructor(
    private readonly studies: StudiesService,
    private readonly gradebook: GradebookService,
  ) {}

  /**
   * Read the positions that cost the class most, and each pupil's habits, for the teacher
   * @remarks `small-tiles-first` is a worse move whose tiles are all below the best move's highest.
   * `wrong-dice-count` is rolling one die where two are better or, counted apart, the other way round.
   * `gives-up` is resigning.
   * A habit is named once it has shown three times, and in at least half of its chances, so a few games may
   * not reveal one. In Traditional, five games find a bot that shuts small tiles first or mostly gives up. One that
   * always rolls two dice is found about six times in ten after ten games, and nine in ten after twenty. Deal or No
   * Deal has only `gives-up`, because caution is no mistake.
   */
  @Get('assignments/:id/insights')
  getInsights(@CurrentCaller() caller: PlayerOrSite, @Id('assignment') id: string): Promise<InsightsDto> {
    return this.studies.readInsights(caller, id);
  }

  /**
   * Download a row for each roll or offer, for the teacher
   * @remarks A roll has pupil, attempt, round, roll, open, die1, die2, total, shut, best and cost, which includes the
   * cost of choosing how many dice. An offer has pupil, attempt, round, mean, offer, dealt, winnings and heldBoxPrize.
   * Money is in whole units, and decimals have at most four places.
   */
  @Get('assignments/:id/data')
  @CsvOnly()
  async getAssignmentData(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() { names, locale }: DataQueryDto,
    @Req() request: FastifyRequest,
  ): Promise<StreamableFile> {
    return createDownload('data', await this.studies.streamData(caller, id, names, parseCsvStyle(request, locale)));
  }

  /**
   * List every member's marks, for the teacher
   * @remarks With `Accept: text/csv`, all rows come as one file with a column for each assignment. An excused pupil
   * has `EX` there, and a title that repeats another heading is numbered.
   */
  @Get('classes/:id/gradebook')
  @CsvOr(GradebookDto)
  async getGradebook(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: SheetQueryDto,
    @CurrentReader() reader: Reader,
    @Req() request: FastifyRequest,
  ): Promise<GradebookDto | StreamableFile> {
    if (!prefersCsv(request.headers.accept)) return this.gradebook.readPage(caller, id, query, reader);
    return createDownload(
      'gradebook',
      await this.gradebook.streamCsv(caller, id, parseCsvStyle(request, query.locale), reader),
    );
  }
}
