import { Body, Controller, Delete, Get, Headers, HttpCode, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiHeader, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { listGameExamples } from '../catalogue/per-game.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { LargeBody } from '../platform/http/body.js';
import { Id } from '../platform/http/fields/ids.js';
import { CurrentReader } from '../platform/http/language.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { formatEtag } from '../platform/http/versions.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import type { Reader } from '../platform/reader.js';
import { AllowancesService } from './allowances.service.js';
import { AssignmentChangesService } from './assignment-changes.service.js';
import {
  AllowanceDto,
  AssignmentChangeDto,
  AssignmentDto,
  AssignmentListDto,
  NewAllowanceDto,
  NewAssignmentDto,
} from './assignments.dto.js';
import { AssignmentsService } from './assignments.service.js';

const WITH_ETAG = {
  type: AssignmentDto,
  headers: { ETag: { description: "The assignment's version, in quotes.", schema: { type: 'string' } } },
};

function addEtag(reply: FastifyReply, assignment: AssignmentDto): AssignmentDto {
  reply.header('etag', formatEtag(assignment));
  return assignment;
}

@ApiTags('Assignments')
@Controller('v1')
@Access('player', 'site')
export class AssignmentsController {
  constructor(
    private readonly assignments: AssignmentsService,
    private readonly assignmentChanges: AssignmentChangesService,
    private readonly allowances: AllowancesService,
  ) {}

  /**
   * Set a class an assignment
   * @remarks Members play it by posting its id to `/v1/sessions`, as `{"assignmentId": "…"}`. A teacher who does gets
   * a preview: practice, at any time, and counted nowhere. Calling off a waiting game gives its attempts back, but
   * leaving the class and rejoining does not.
   */
  @Post('classes/:id/assignments')
  @LargeBody()
  @Refuses('limit-reached', 'class-archived', 'external-id-taken')
  @Examples(NewAssignmentDto, listGameExamples('assignment'))
  @ApiCreatedResponse(WITH_ETAG)
  async createAssignment(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() asked: NewAssignmentDto,
    @CurrentReader() reader: Reader,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AssignmentDto> {
    return addEtag(reply, await this.assignments.create(caller, id, asked, reader));
  }

  /** List a class's assignments, newest first */
  @Get('classes/:id/assignments')
  listAssignments(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
    @CurrentReader() reader: Reader,
  ): Promise<AssignmentListDto> {
    return this.assignments.list(caller, id, query, reader);
  }

  /** Read an assignment */
  @Get('assignments/:id')
  @ApiOkResponse(WITH_ETAG)
  async getAssignment(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @CurrentReader() reader: Reader,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AssignmentDto> {
    return addEtag(reply, await this.assignments.read(caller, id, reader));
  }

  /** Change an assignment */
  @Patch('assignments/:id')
  @LargeBody()
  @ApiHeader({ name: 'if-match', required: false, description: 'Refuses the change unless this is still the `ETag`.' })
  @ApiOkResponse(WITH_ETAG)
  @Refuses('assignment-played', 'assignment-closed', 'external-id-taken', 'stale-version')
  @Examples(AssignmentChangeDto, {
    'Reveal the theory': { showTheory: true },
    'Set a deadline, and lift the limit': { closesAt: '2030-01-11T15:00:00Z', attempts: null },
  })
  async changeAssignment(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Body() changes: AssignmentChangeDto,
    @CurrentReader() reader: Reader,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-match') ifMatch?: string,
  ): Promise<AssignmentDto> {
    return addEtag(reply, await this.assignmentChanges.change(caller, id, changes, reader, ifMatch));
  }

  /** Delete an assignment and its results. Pupils keep their games */
  @Delete('assignments/:id')
  @HttpCode(204)
  deleteAssignment(@CurrentCaller() caller: PlayerOrSite, @Id('assignment') id: string): Promise<void> {
    return this.assignments.delete(caller, id);
  }

  /**
   * Give one pupil more time or more attempts, or excuse them, in place of any earlier allowance
   * @remarks With `hardClose`, nobody has a deadline of their own, and nobody can be given more attempts once it has
   * passed.
   */
  @Put('assignments/:id/members/:playerId')
  @Refuses('assignment-closed')
  @Examples(NewAllowanceDto, { 'More time': { closesAt: '2030-01-18T15:00:00Z' }, Excused: { excused: true } })
  setAllowance(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Id('member', 'playerId') playerId: string,
    @Body() asked: NewAllowanceDto,
  ): Promise<AllowanceDto> {
    return this.allowances.set(caller, id, playerId, asked);
  }

  /** Put a pupil back on the class's terms */
  @Delete('assignments/:id/members/:playerId')
  @HttpCode(204)
  clearAllowance(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<void> {
    return this.allowances.clear(caller, id, playerId);
  }
}
