import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerCaller, PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { ClassDto } from './classes.dto.js';
import { ClassesService } from './classes.service.js';
import { AcceptanceDto, InvitationDto, TeacherDto, TeacherListDto, TeacherNameDto } from './teachers.dto.js';
import { TeachersService } from './teachers.service.js';

@ApiTags('Classes')
@Controller('v1')
export class TeachersController {
  constructor(
    private readonly teachers: TeachersService,
    private readonly classes: ClassesService,
  ) {}

  /**
   * Invite another teacher, with a code for one use within seven days
   * @remarks The admin may do so for any class, to give it back to a teacher who has lost their sign-in code.
   */
  @Post('classes/:id/invitations')
  @Access('player', 'site', 'admin')
  inviteTeacher(
    @CurrentCaller() caller: PlayerOrSite | { kind: 'admin' },
    @Id('class') id: string,
  ): Promise<InvitationDto> {
    return this.teachers.invite(caller, id);
  }

  /**
   * Accept an invitation, and become a teacher of its class
   * @remarks A member who accepts stops being a member. Accept with a teacher's own account, since whoever can make a
   * pupil's card could otherwise teach the class too.
   */
  @Post('invitations/accept')
  @HttpCode(200)
  @Access('player')
  @Refuses('limit-reached')
  async acceptInvitation(@CurrentCaller() caller: PlayerCaller, @Body() asked: AcceptanceDto): Promise<ClassDto> {
    return this.classes.read(caller, await this.teachers.accept(caller, asked));
  }

  /** List a class's teachers, in the order in which they came */
  @Get('classes/:id/teachers')
  @Access('player', 'site')
  listTeachers(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
  ): Promise<TeacherListDto> {
    return this.teachers.list(caller, id, query);
  }

  /** Change the name by which a class's teachers know one of them */
  @Patch('classes/:id/teachers/:playerId')
  @Access('player', 'site')
  @Examples(TeacherNameDto, { 'A new name': { name: 'Head of maths' } })
  changeTeacher(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('teacher', 'playerId') playerId: string,
    @Body() { name }: TeacherNameDto,
  ): Promise<TeacherDto> {
    return this.teachers.rename(caller, id, playerId, name);
  }

  /**
   * Remove a teacher, or leave a class that you teach
   * @remarks Their unused invitations end. They keep any pupils whom they enrolled in a class of their own, but the
   * cards that they make there do not open this one. The last teacher can leave only a site's class, which its key
   * still runs.
   */
  @Delete('classes/:id/teachers/:playerId')
  @HttpCode(204)
  @Access('player', 'site')
  @Refuses('last-teacher')
  removeTeacher(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('teacher', 'playerId') playerId: string,
  ): Promise<void> {
    return this.teachers.remove(caller, id, playerId);
  }
}
