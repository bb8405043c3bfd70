import { Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { decodeJwt } from 'jose';
import { say } from '../domain/sentence.js';
import { Keys } from '../lti/keys.js';
import { readLocale, createLaunchProblem } from '../lti/launch/claims.js';
import { Logins } from '../lti/launch/logins.js';
import { readFields, readText, type Fields } from '../lti/reading.js';
import { DynamicRegistration } from '../lti/registration/dynamic-registration.js';
import { Open } from '../platform/access/access.js';
import { findOwnUrl } from '../platform/addresses.js';
import { FormBody } from '../platform/http/body.js';
import { Problem, PROBLEMS } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { renderPage, sendHtml, identifyVisitor } from './html.js';
import { NOTICE_POLICY, renderRefusal, renderRegistrationDone, renderLtiSettings } from './lti-notices.js';

/**
 * Any page may frame these, since schools on one platform each have an address of their own. They show nothing until a
 * launch has been finished in the same frame. A deep link's answer is a form, posted to the platform.
 */
const POLICY = `default-src 'self'; base-uri 'none'; object-src 'none'; form-action http: https:`;

const readRequestFields = ({ request }: FastifyReply): Fields => ({
  ...readFields(request.query),
  ...readFields(request.body),
});

const findPathToRoot = ({ request }: FastifyReply): string =>
  '../'.repeat(request.url.split('?')[0]!.split('/').length - 2);

/** Where a learning platform sends a browser. */
@ApiExcludeController()
@Controller('lti')
@Open()
export class LtiPagesController {
  constructor(
    private readonly logins: Logins,
    private readonly registration: DynamicRegistration,
    private readonly keys: Keys,
    private readonly settings: Settings,
  ) {}

  @Get()
  showSettings(@Res() reply: FastifyReply): void {
    sendHtml(
      reply,
      NOTICE_POLICY,
      renderLtiSettings(findPathToRoot(reply), identifyVisitor(reply), findOwnUrl(reply.request, this.settings)),
    );
  }

  @Get('keys')
  publishKeys(): Promise<object> {
    return this.keys.publicSet();
  }

  @Get('register/:code')
  register(@Param('code') code: string, @Res() reply: FastifyReply): Promise<void> {
    return showRefusalAsPage(reply, async () => {
      await this.registration.register(code, readRequestFields(reply), findOwnUrl(reply.request, this.settings));
      sendHtml(reply, NOTICE_POLICY, renderRegistrationDone(findPathToRoot(reply), identifyVisitor(reply)));
    });
  }

  @Get('login')
  login(@Res() reply: FastifyReply): Promise<void> {
    return showRefusalAsPage(reply, async () => {
      const fields = readRequestFields(reply);
      // The fields are kept for beginning again in a new window.
      showStep(reply, {
        step: 'login',
        ...(await this.logins.begin(fields, findOwnUrl(reply.request, this.settings))),
        fields,
      });
    });
  }

  @Post('login')
  @FormBody()
  loginByForm(@Res() reply: FastifyReply): Promise<void> {
    return this.login(reply.status(200));
  }

  @Post('launch')
  @FormBody()
  launch(@Res() reply: FastifyReply): Promise<void> {
    return showRefusalAsPage(reply.status(200), async () => {
      const fields = readRequestFields(reply);
      const [state, idToken, error] = [
        readText(fields.state),
        readText(fields.id_token, Infinity),
        readText(fields.error),
      ];
      if (error)
        throw createLaunchProblem(
          say('lti.launch.error', { error, description: readText(fields.error_description, 1000) ?? error }),
        );
      if (!state || !idToken) throw createLaunchProblem(say('lti.launch.no-token'));
      const { storage, launch } = await this.logins.verify(state, idToken);
      showStep(reply, { step: 'launch', state, idToken, storage, locale: launch.locale }, launch.locale);
    });
  }

  /** A launched page is reloaded from here. */
  @Get('launch')
  resume(@Res() reply: FastifyReply): void {
    showStep(reply, { step: 'resume' });
  }
}

const showStep = (reply: FastifyReply, lti: object, locale?: string): void =>
  sendHtml(
    reply,
    POLICY,
    renderPage('lti', identifyVisitor(reply, locale), { lti, root: findPathToRoot(reply) }, findPathToRoot(reply)),
  );

/** The locale in a launch's token, which may not be genuine. It chooses only the language of a refusal. */
function guessLocale(reply: FastifyReply): string | undefined {
  try {
    return readLocale(decodeJwt(String(readRequestFields(reply).id_token)));
  } catch {
    return undefined;
  }
}

/** A person is looking, so a refusal is a page. */
async function showRefusalAsPage(reply: FastifyReply, work: () => Promise<void>): Promise<void> {
  await work().catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    reply.request.refusal = error.code;
    sendHtml(
      reply.status(PROBLEMS[error.code]),
      NOTICE_POLICY,
      renderRefusal(findPathToRoot(reply), identifyVisitor(reply, guessLocale(reply)), error.detail),
    );
  });
}
