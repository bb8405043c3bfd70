import type { AddressInfo } from 'node:net';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { say } from '../domain/sentence.js';
import { Open } from '../platform/access/access.js';
import { listLanUrls } from '../platform/addresses.js';
import { notFound } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { FramingService } from './framing.service.js';
import { sendHtml, identifyVisitor } from './html.js';
import { NOT_FRAMED_POLICY, renderFramingFault, findFramingFault } from './not-framed.js';
import { sendPage } from './send-page.js';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

@ApiExcludeController()
@Controller()
@Open()
export class PagesController {
  constructor(
    private readonly framing: FramingService,
    private readonly settings: Settings,
  ) {}

  @Get()
  home(@Res() reply: FastifyReply): void {
    sendPage(reply, 'home', []);
  }

  @Get('play')
  async play(@Res() reply: FastifyReply): Promise<void> {
    // Read raw, since an empty `site` is a host's mistake, and must not send its pupils to the public site.
    const { site } = reply.request.query as Record<string, unknown>;
    if (site === undefined) return sendPage(reply, 'play', ['*'], { addresses: this.listAddresses(reply) });
    const found = await this.framing.findSite(site);
    if (found) return sendPage(reply, 'play', found.origins, { origins: found.origins, siteCurrency: found.currency });
    if (!reply.request.headers.accept?.includes('text/html')) notFound('site');
    // A frame that is given a problem as JSON never even loads in Firefox, so its host would learn nothing.
    sendHtml(
      reply.status(404),
      NOT_FRAMED_POLICY,
      renderFramingFault(say('html.not-framed.unknown-site'), identifyVisitor(reply)),
    );
  }

  /** Where `<oddsbox-game>` sends a frame that has stayed silent. After a 204, a browser keeps the page that it has. */
  @Get('embed-check')
  async embedCheck(@Res() reply: FastifyReply): Promise<void> {
    const { site, origin } = reply.request.query as { site?: unknown; origin?: string | string[] };
    const reason = findFramingFault(
      [origin ?? []].flat(),
      site === undefined ? 'any' : (await this.framing.findSite(site))?.origins,
    );
    if (reason) sendHtml(reply, NOT_FRAMED_POLICY, renderFramingFault(reason, identifyVisitor(reply)));
    else reply.status(204).send();
  }

  @Get('teach')
  teach(@Res() reply: FastifyReply): void {
    sendPage(reply, 'teach', [], { addresses: this.listAddresses(reply) });
  }

  /** Anyone may load the page, which holds nothing until it is given the admin token. */
  @Get('admin')
  admin(@Res() reply: FastifyReply): void {
    sendPage(reply, 'admin', [], { addresses: this.listAddresses(reply) });
  }

  @Get('embed.js')
  embed(@Res() reply: FastifyReply): void {
    reply.sendFile('embed.js');
  }

  /** Where other devices reach Oddsbox, for links and QR codes. Left out when the page's own address will do. */
  private listAddresses({ request, server }: FastifyReply): string[] | undefined {
    if (this.settings.PUBLIC_URL) return [this.settings.PUBLIC_URL];
    return THIS_COMPUTER.test(request.hostname) ? listLanUrls(server.server.address() as AddressInfo) : undefined;
  }
}
