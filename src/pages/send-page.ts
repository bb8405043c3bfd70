import type { FastifyReply } from 'fastify';
import { CURRENCIES } from '../platform/http/currency.dto.js';
import { renderPage, buildFramingPolicy, sendHtml, identifyVisitor, type Page } from './html.js';

/** The `currency` in a page's address. An unknown one is ignored, so that a host's typo does not break the page. */
function readCurrency({ request }: FastifyReply): string | undefined {
  const asked = String((request.query as { currency?: unknown }).currency)
    .trim()
    .toUpperCase();
  return CURRENCIES.has(asked) ? asked : undefined;
}

/** `framers` are the origins that may put the page in a frame. */
export function sendPage(reply: FastifyReply, page: Page, framers: string[], pageConfig: object = {}): void {
  const { url } = reply.request;
  // After a trailing slash, relative links would miss.
  if (url.startsWith(`/${page}/`)) return void reply.redirect(`..${url.replace(`${page}/`, page)}`, 302);
  sendHtml(
    reply,
    buildFramingPolicy(framers),
    renderPage(page, identifyVisitor(reply), { ...pageConfig, currency: readCurrency(reply) }),
  );
}
