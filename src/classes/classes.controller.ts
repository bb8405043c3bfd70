import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiSecurity, ApiTags } from '@nestjs/swagger';
import { Access, Open, CurrentCaller } from '../platform/access/access.js';
import { WritesNothing } from '../platform/http/writes-nothing.js';
import type { Caller, PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import {
  ClassChangeDto,
  CheckCodeDto,
  ClassDto,
  ClassListDto,
  ClassQueryDto,
  EnterClassDto,
  EnteredDto,
  JoinClassDto,
  NewClassDto,
} from './classes.dto.js';
import { ClassesService } from './classes.service.js';
import { Newcomers } from './newcomers.js';

@ApiTags('Classes')
@Controller('v1/classes')
export class ClassesController {
  constructor(
    private readonly classes: ClassesService,
    private readonly newcomers: Newcomers,
  ) {}

  /**
   * Make a class, and become its teacher
   * @remarks A teaching site's players may do this only if the site has set `playersMayTeach`. If its last teacher is
   * erased, so is the class.
   */
  @Post()
  @Access('player', 'site')
  @Refuses('limit-reached')
  @Examples(NewClassDto, { 'A class': { name: 'Year 7 maths' } })
  createClass(@CurrentCaller() caller: PlayerOrSite, @Body() asked: NewClassDto): Promise<ClassDto> {
    return this.classes.create(caller, asked);
  }

  /** Join a class by its code */
  @Post('join')
  @HttpCode(200)
  @Access('player')
  @Refuses('limit-reached', 'class-archived')
  joinClass(@CurrentCaller() caller: PlayerCaller, @Body() asked: JoinClassDto): Promise<ClassDto> {
    return this.classes.join(caller, asked);
  }

  /**
   * Enter a class by its code, as a new pupil who belongs to it
   * @remarks This is only for the public site, and follows the setting `PUBLIC_SIGN_UP`. A name is taken if a member,
   * or a removed pupil who can be restored, has it. Case and spacing do not count, but accents do.
   */
  @Post('enter')
  @Open()
  @ApiSecurity({})
  @ApiSecurity('admin')
  @Refuses('unauthenticated', 'forbidden', 'name-taken', 'class-archived', 'limit-reached')
  enterClass(@CurrentCaller() caller: Caller, @Body() asked: EnterClassDto): Promise<EnteredDto> {
    return this.newcomers.enter(caller, asked);
  }

  /** Check that a class has this code and, if a name is given, that no other member has it */
  @Post('check-code')
  @WritesNothing()
  @HttpCode(204)
  @Access('player', 'anonymous')
  @Refuses('class-archived', 'name-taken')
  checkClassCode(@CurrentCaller() caller: Caller, @Body() asked: CheckCodeDto): Promise<void> {
    return this.classes.checkCode(caller, asked);
  }

  /** List the classes that you teach or have joined, newest first */
  @Get()
  @Access('player', 'site')
  listClasses(@CurrentCaller() caller: PlayerOrSite, @Query() query: ClassQueryDto): Promise<ClassListDto> {
    return this.classes.list(caller, query);
  }

  /** Read a class */
  @Get(':id')
  @Access('player', 'site')
  getClass(@CurrentCaller() caller: PlayerOrSite, @Id('class') id: string): Promise<ClassDto> {
    return this.classes.read(caller, id);
  }

  /** Rename a class, archive it, or lock or share its names */
  @Patch(':id')
  @Access('player', 'site')
  @Examples(ClassChangeDto, { 'A new name': { name: 'Year 8 maths' }, 'The end of the year': { archived: true } })
  changeClass(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() changes: ClassChangeDto,
  ): Promise<ClassDto> {
    return this.classes.change(caller, id, { ...changes });
  }

  /**
   * Delete a class, with its names, assignments and results
   * @remarks If it made a pupil's account, the oldest other class that they belong to takes its place. With none left,
   * the account is the pupil's own.
   */
  @Delete(':id')
  @HttpCode(204)
  @Access('player', 'site')
  deleteClass(@CurrentCaller() caller: PlayerOrSite, @Id('class') id: string): Promise<void> {
    return this.classes.delete(caller, id);
  }

  /** Give a class a new join code, and retire the old one */
  @Post(':id/join-code')
  @Access('player', 'site')
  rotateJoinCode(@CurrentCaller() caller: PlayerOrSite, @Id('class') id: string): Promise<ClassDto> {
    return this.classes.rotateCode(caller, id);
  }

  /** Close a class to newcomers */
  @Delete(':id/join-code')
  @HttpCode(204)
  @Access('player', 'site')
  async closeJoinCode(@CurrentCaller() caller: PlayerOrSite, @Id('class') id: string): Promise<void> {
    await this.classes.change(caller, id, { joinCode: null });
  }
}
