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

  /** Read the positions that cost the class most, and each pupil's habits, for the teacher */
  @Get('assignments/:id/insights')
  getInsights(@CurrentCaller() caller: PlayerOrSite, @Id('assignment') id: string): Promise<InsightsDto> {
    return this.studies.readInsights(caller, id);
  }

  /** Download a row for each roll or offer, for the teacher */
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
   * @remarks With `Accept: text/csv`, all rows come as one file with a column for each assignment.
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
