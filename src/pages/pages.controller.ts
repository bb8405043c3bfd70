import type { AddressInfo } from 'node:net';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { isUUID } from 'class-validator';
import type { FastifyReply } from 'fastify';
import { say } from '../domain/sentence.js';
import { Open } from '../platform/access/access.js';
import { lanUrls } from '../platform/addresses.js';
import { Database } from '../platform/database/database.js';
import { CURRENCIES } from '../platform/http/currency.dto.js';
import { notFound } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { htmlOf, policyFor, sendHtml, visitorOf, type Page } from './html.js';
import { NOT_FRAMED_POLICY, notFramedHtml, whyNotFramed } from './not-framed.js';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

@ApiExcludeController()
@Controller()
@Open()
export class PagesController {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  @Get()
  home(@Res() reply: FastifyReply): void {
    send(reply, 'home', []);
  }

  @Get('play')
  async play(@Res() reply: FastifyReply): Promise<void> {
    // Read raw, since an empty `site` is a host's mistake, and must not send its pupils to the public site.
    const { site } = reply.request.query as Record<string, unknown>;
    if (site === undefined) return send(reply, 'play', ['*'], { addresses: this.addresses(reply) });
    const found = await this.siteCalled(site);
    if (found) return send(reply, 'play', found.origins, { origins: found.origins, siteCurrency: found.currency });
    if (!reply.request.headers.accept?.includes('text/html')) notFound('site');
    // A frame that is given a problem as JSON never even loads in Firefox, so its host would learn nothing.
    sendHtml(
      reply.status(404),
      NOT_FRAMED_POLICY,
      notFramedHtml(say('html.not-framed.unknown-site'), visitorOf(reply)),
    );
  }

  /** Where `<oddsbox-game>` sends a frame that has stayed silent. After a 204, a browser keeps the page that it has. */
  @Get('embed-check')
  async embedCheck(@Res() reply: FastifyReply): Promise<void> {
    const { site, origin } = reply.request.query as { site?: unknown; origin?: string | string[] };
    const reason = whyNotFramed(
      [origin ?? []].flat(),
      site === undefined ? 'any' : (await this.siteCalled(site))?.origins,
    );
    if (reason) sendHtml(reply, NOT_FRAMED_POLICY, notFramedHtml(reason, visitorOf(reply)));
    else reply.status(204).send();
  }

  @Get('teach')
  teach(@Res() reply: FastifyReply): void {
    send(reply, 'teach', [], { addresses: this.addresses(reply) });
  }

  @Get('embed.js')
  embed(@Res() reply: FastifyReply): void {
    reply.sendFile('embed.js');
  }

  private async siteCalled(id: unknown): Promise<{ origins: string[]; currency: string } | null> {
    return isUUID(id) ? this.db.site.findUnique({ where: { id: id as string } }) : null;
  }

  /** Where other devices reach Oddsbox, for links and QR codes. Left out when the page's own address will do. */
  private addresses({ request, server }: FastifyReply): string[] | undefined {
    if (this.settings.PUBLIC_URL) return [this.settings.PUBLIC_URL];
    return THIS_COMPUTER.test(request.hostname) ? lanUrls(server.server.address() as AddressInfo) : undefined;
  }
}

/** A wrong one is ignored, as a wrong colour is. */
function currencyAsked({ request }: FastifyReply): string | undefined {
  const asked = String((request.query as { currency?: unknown }).currency)
    .trim()
    .toUpperCase();
  return CURRENCIES.has(asked) ? asked : undefined;
}

function send(reply: FastifyReply, page: Page, framers: string[], facts: object = {}): void {
  const { url } = reply.request;
  // After a trailing slash, relative links would miss.
  if (url.startsWith(`/${page}/`)) return void reply.redirect(`..${url.replace(`${page}/`, page)}`, 302);
  sendHtml(reply, policyFor(framers), htmlOf(page, visitorOf(reply), { ...facts, currency: currencyAsked(reply) }));
}
