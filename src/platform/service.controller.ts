import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Open } from './access/access.js';
import { Database } from './database/database.js';
import { Problem } from './problem.js';
import { HealthDto } from './service.dto.js';

@ApiTags('Service')
@Controller()
export class ServiceController {
  constructor(private readonly db: Database) {}

  /** Check that the server and its database answer */
  @Get('health')
  @Open()
  async getHealth(): Promise<HealthDto> {
    await this.db.$queryRaw`SELECT 1`.catch(() => {
      throw new Problem('unavailable', 'The database is not answering', { retryAfter: 2 });
    });
    return { status: 'ok' };
  }
}
