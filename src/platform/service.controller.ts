import { Controller, Get, Header } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Access, Open } from './access/access.js';
import { Database } from './database/database.js';
import { freeBytes } from './database/embedded/embedded.js';
import { DISK_FULL, sqlState } from './database/errors.js';
import { unavailable } from './http/problem-response.js';
import { Metrics } from './metrics.js';
import { HealthDto } from './service.dto.js';
import { Settings } from './settings.js';

const LEAST_FREE_BYTES = 2 ** 20;

@ApiTags('Service')
@Controller()
export class ServiceController {
  constructor(
    private readonly db: Database,
    private readonly metrics: Metrics,
    private readonly settings: Settings,
  ) {}

  /** Check that the server answers, and that its database takes writes */
  @Get('health')
  @Open()
  async getHealth(): Promise<HealthDto> {
    // It changes nothing, but a read-only database refuses it.
    await this.db.$executeRaw`SELECT FROM _prisma_migrations WHERE false FOR UPDATE`.catch((error: unknown) => {
      throw unavailable(sqlState(error));
    });
    const isFull = this.db.postgres.kind === 'embedded' && (await freeBytes(this.settings.DATA_DIR)) < LEAST_FREE_BYTES;
    if (isFull) throw unavailable(DISK_FULL);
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
