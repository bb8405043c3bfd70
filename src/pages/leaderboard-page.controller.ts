import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Open } from '../platform/access/access.js';
import { LeaderboardPageService } from './leaderboard-page.service.js';
import { sendPage } from './send-page.js';

@ApiExcludeController()
@Controller()
@Open()
export class LeaderboardPageController {
  constructor(private readonly page: LeaderboardPageService) {}

  /** What `<oddsbox-leaderboard>` frames. It uses no token and shows only what is public, so any page may frame it. */
  @Get('leaderboard')
  async leaderboard(@Res() reply: FastifyReply): Promise<void> {
    sendPage(reply, 'leaderboard', ['*'], await this.page.readConfig(reply.request.query as Record<string, unknown>));
  }
}
