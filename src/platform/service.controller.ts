import { Controller, Get, Header } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Access, Open } from './access/access.js';
import { IgnoresToken } from './access/rate-limits.js';
import { HealthService } from './health.service.js';
import { Metrics } from './metrics.js';
import { HealthDto } from './service.dto.js';

@ApiTags('Service')
@Controller()
export class ServiceController {
  constructor(
    private readonly health: HealthService,
    private readonly metrics: Metrics,
  ) {}

  /** Check that the server answers, and that its database takes writes */
  @Get('health')
  @Open()
  @IgnoresToken('unlimited')
  async getHealth(): Promise<HealthDto> {
    await this.health.checkDatabase();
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
