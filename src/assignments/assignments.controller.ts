import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { examplesOf } from '../catalogue/per-game.js';
import { Access, Who } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { AssignmentChangeDto, AssignmentDto, AssignmentListDto, NewAssignmentDto } from './assignments.dto.js';
import { AssignmentsService } from './assignments.service.js';

@ApiTags('Assignments')
@Controller('v1')
@Access('player', 'site')
export class AssignmentsController {
  constructor(private readonly assignments: AssignmentsService) {}

  /**
   * Set a class an assignment
   * @remarks Members play it by posting its id to `/v1/sessions`, as `{"assignmentId": "…"}`.
   */
  @Post('classes/:id/assignments')
  @Refuses('limit-reached')
  @Examples(NewAssignmentDto, examplesOf('assignment'))
  createAssignment(
    @Who() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() asked: NewAssignmentDto,
  ): Promise<AssignmentDto> {
    return this.assignments.create(caller, id, asked);
  }

  /** List a class's assignments, newest first */
  @Get('classes/:id/assignments')
  listAssignments(
    @Who() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
  ): Promise<AssignmentListDto> {
    return this.assignments.list(caller, id, query);
  }

  /** Read an assignment */
  @Get('assignments/:id')
  getAssignment(@Who() caller: PlayerOrSite, @Id('assignment') id: string): Promise<AssignmentDto> {
    return this.assignments.read(caller, id);
  }

  /** Change an assignment */
  @Patch('assignments/:id')
  @Refuses('assignment-played')
  @Examples(AssignmentChangeDto, {
    'Reveal the theory': { showTheory: true },
    'Set a deadline, and lift the limit': { closesAt: '2030-01-11T15:00:00Z', attempts: null },
  })
  changeAssignment(
    @Who() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Body() changes: AssignmentChangeDto,
  ): Promise<AssignmentDto> {
    return this.assignments.change(caller, id, changes);
  }

  /** Delete an assignment and its results. Pupils keep their games */
  @Delete('assignments/:id')
  @HttpCode(204)
  deleteAssignment(@Who() caller: PlayerOrSite, @Id('assignment') id: string): Promise<void> {
    return this.assignments.delete(caller, id);
  }
}
