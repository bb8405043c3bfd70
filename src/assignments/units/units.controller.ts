import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { listGameExamples } from '../../catalogue/per-game.js';
import { Access, Open, CurrentCaller } from '../../platform/access/access.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { LargeBody } from '../../platform/http/body.js';
import { PageInCurrencyDto } from '../../platform/http/currency.dto.js';
import { Id } from '../../platform/http/fields/ids.js';
import { CurrentReader } from '../../platform/http/language.js';
import { Examples } from '../../platform/openapi/examples.js';
import { Refuses } from '../../platform/openapi/refuses.js';
import { applyCurrency, type Reader } from '../../platform/reader.js';
import { listReadyUnits } from './ready-units.js';
import { NewUnitDto, ReadyUnitListDto, SetUnitDto, UnitDto, UnitQueryDto } from './units.dto.js';
import { UnitsService } from './units.service.js';

@ApiTags('Assignments')
@Controller('v1')
export class UnitsController {
  constructor(private readonly units: UnitsService) {}

  /** List the ready-made lessons in teaching order, with their answers and notes for the teacher */
  @Get('units')
  @Open()
  listUnits(@Query() query: PageInCurrencyDto, @CurrentReader() reader: Reader): ReadyUnitListDto {
    return listReadyUnits(query, applyCurrency(reader, query.currency));
  }

  /**
   * Read a class's assignments as a unit, to set in another class
   * @remarks An assignment whose theory has ever been hidden has it hidden in the unit, so that a copy gives no
   * answers away.
   */
  @Get('classes/:id/unit')
  @Access('player', 'site')
  @Refuses('limit-reached')
  getUnit(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: UnitQueryDto,
    @CurrentReader() reader: Reader,
  ): Promise<UnitDto> {
    return this.units.read(caller, id, reader, query.assignmentIds);
  }

  /** Set a class every assignment of a unit, all or none */
  @Post('classes/:id/unit')
  @Access('player', 'site')
  @LargeBody()
  @Refuses('limit-reached', 'class-archived', 'external-id-taken')
  @Examples(NewUnitDto, {
    'A week later': {
      version: 1,
      title: 'Chance',
      assignments: Object.values(listGameExamples('assignment')),
      shiftDays: 7,
    },
  })
  setUnit(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() unit: NewUnitDto,
    @CurrentReader() reader: Reader,
  ): Promise<SetUnitDto> {
    return this.units.set(caller, id, unit, reader);
  }
}
