import { Controller, Get, Header } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Access, Open } from './access/access.js';
import { Database } from './database/database.js';
import { Metrics } from './metrics.js';
import { Problem } from './problem.js';
import { HealthDto } from './service.dto.js';

@ApiTags('Service')
@Controller()
export class ServiceController {
  constructor(
    private readonly db: Database,
    private readonly metrics: Metrics,
  ) {}

  /** Check that the server and its database answer */
  @Get('health')
  @Open()
  async getHealth(): Promise<HealthDto> {
    await this.db.$queryRaw`SELECT 1`.catch(() => {
      throw new Problem('unavailable', 'The database is not answering', { retryAfter: 2 });
    });
    return { status: 'ok' };
  }

  /** Read this instance's metrics, for Prometheus */
  @Get('metrics')
  @Access('admin')
  @ApiProduces('text/plain')
  @Header('content-type', prometheusContentType)
  getMetrics(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
