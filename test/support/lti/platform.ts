import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createLocalJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import type { Course, Link } from './courses.js';
import { checkIssuedAt, checkRegistration, claim, dialogClaims, linkClaims } from './messages.js';
import { autoPost, framing, page } from './pages.js';
import { insist, Refusal, ROSTER_SCOPE, SCORE_SCOPE, Services, SPEC, type Member } from './services.js';

export const ROLES = {
  teacher: ['http://purl.imsglobal.org/vocab/lis/v2/membership#Instructor'],
  pupil: ['http://purl.imsglobal.org/vocab/lis/v2/membership#Learner'],
};

export type { Course, Link };

/** Who opens what. Without a link, it is the dialog for adding one. */
export interface Opening {
  course: Course;
  userId: string;
  link?: Link;
  /** The link that the dialog's choice replaces. */
  editing?: Link;
}

export type Platform = Awaited<ReturnType<typeof startPlatform>>;

const newKey = async () => ({ kid: randomUUID(), ...(await generateKeyPair('RS256')) });
const firstKey = newKey();

/** A strict learning platform on loopback. All that it refuses is noted in `refused`. */
export async function startPlatform() {
  const server = createServer((request, response) => {
    answer(request).then(
      ({ body = '', headers }: { body?: unknown; headers?: Record<string, string> }) => {
        const isPage = typeof body === 'string';
        response.writeHead(200, { 'content-type': isPage ? 'text/html' : 'application/json', ...headers });
        response.end(isPage ? body : JSON.stringify(body));
      },
      (error: Refusal) => {
        if (error.status !== 503 && error.status !== 404) platform.refused.push(`${request.url}: ${error.message}`);
        response.writeHead(error.status ?? 400, { date: new Date(platform.now()).toUTCString() }).end(error.message);
      },
    );
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const openings = new Map<string, Opening>();

  const platform = {
    url,
    key: await firstKey,
    services: new Services(),
    courses: [] as Course[],
    refused: [] as string[],
    /** Its services answer 503. */
    down: false,
    clockAheadMs: 0,
    now: (): number => Date.now() + platform.clockAheadMs,
    keyFetches: 0,
    /** As in Canvas, scores beyond this many at once get 403. */
    mostScoresAtOnce: 12,
    /** Laid over its OpenID configuration. */
    configuration: {} as Record<string, unknown>,
    /** Oddsbox's addresses, once it is registered. */
    tool: { login: '', launch: '', keys: '' },
    /** The body that registers it by hand. */
    settings: {
      name: 'Test platform',
      issuer: url,
      clientId: randomUUID(),
      authUrl: `${url}/auth`,
      tokenUrl: `${url}/token`,
      keysUrl: `${url}/keys`,
    },

    useTool(base: string) {
      platform.tool = { login: `${base}/lti/login`, launch: `${base}/lti/launch`, keys: `${base}/lti/keys` };
    },

    async rotateKey() {
      platform.key = await newKey();
    },

    addCourse(members: Member[], links: Omit<Link, 'id'>[] = []) {
      const course: Course = {
        id: randomUUID(),
        title: 'Year 8 Maths',
        members,
        links: links.map((link) => ({ ...link, id: randomUUID() })),
      };
      platform.courses.push(course);
      return course;
    },

    /** New ids, with the same custom parameters. */
    copyCourse: ({ links }: Course, members: Member[]) => platform.addCourse(members, links),

    /** The fields of a login. */
    loginFields(opening: Opening): Record<string, string> {
      const hint = `${randomUUID()} +/&=é`;
      openings.set(hint, opening);
      const { issuer: iss, clientId: client_id } = platform.settings;
      return {
        iss,
        client_id,
        login_hint: opening.userId,
        lti_message_hint: hint,
        target_link_uri: `${url}/not-the-signed-one`,
      };
    },

    /** Where a browser goes to open something: in a frame, by default with the platform's storage, or in the whole window. */
    pageFor(opening: Opening, { framed = true, storage = framed }: { framed?: boolean; storage?: boolean } = {}) {
      const fields = { ...platform.loginFields(opening), ...(storage && { lti_storage_target: '_parent' }) };
      const start = `${url}/start?${new URLSearchParams(fields)}`;
      return framed ? `${url}/frame?${new URLSearchParams({ src: start, ...(storage && { storage: 'on' }) })}` : start;
    },

    /** The address that an administrator's browser opens, given Oddsbox's invitation. */
    registrationUrl: (invitation: string) =>
      `${invitation}?${new URLSearchParams({ openid_configuration: `${url}/openid-configuration`, registration_token: 'may-register' })}`,

    /** The claims that answer a request for authentication. */
    claimsFor(query: URLSearchParams): JWTPayload {
      const wanted = { scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' };
      const own = { client_id: platform.settings.clientId, redirect_uri: platform.tool.launch };
      for (const [name, value] of Object.entries({ ...wanted, ...own })) insist(query.get(name) === value, name);
      const opening = openings.get(query.get('lti_message_hint')!);
      insist(opening && opening.userId === query.get('login_hint'), 'hints');
      insist(query.get('nonce') && query.get('state'), 'nonce and state');
      const { course, link, editing, userId } = opening;
      const { roles, name, email } = course.members.find(({ user_id }) => user_id === userId)!;
      const now = Math.floor(platform.now() / 1000);
      return {
        ...{
          iss: url,
          aud: own.client_id,
          sub: userId,
          iat: now,
          exp: now + 60,
          nonce: query.get('nonce'),
          name,
          email,
        },
        [claim('version')]: '1.3.0',
        [claim('deployment_id')]: 'school-1',
        [claim('target_link_uri')]: platform.tool.launch,
        [claim('roles')]: roles,
        [claim('context')]: { id: course.id, title: course.title },
        ...(link ? linkClaims(url, course, link) : dialogClaims(url, course, editing)),
      };
    },

    sign: (claims: JWTPayload, key = platform.key) =>
      new SignJWT(claims).setProtectedHeader({ alg: 'RS256', kid: key.kid }).sign(key.privateKey),
  };

  let scoresInFlight = 0;

  /** A name in .test reaches loopback only in the browser. */
  async function fromTool(jwt: string | null) {
    const keys: any = await (await fetch(platform.tool.keys.replace(/\/\/\w+\.test/, '//127.0.0.1'))).json();
    insist(
      keys.keys.every((key: object) => !('d' in key)),
      'a private key is published',
    );
    const options = { algorithms: ['RS256'], requiredClaims: ['exp', 'iat'] };
    const { payload } = await jwtVerify(jwt!, createLocalJWKSet(keys), {
      ...options,
      currentDate: new Date(platform.now()),
    });
    checkIssuedAt(payload, platform.now());
    return payload;
  }

  function register(tool: any) {
    checkRegistration(tool);
    platform.tool = { login: tool.initiate_login_uri, launch: tool.redirect_uris[0], keys: tool.jwks_uri };
    return { ...tool, client_id: platform.settings.clientId };
  }

  function takeLinks(course: Course, editedId: string | undefined, response: JWTPayload) {
    insist(response.iss === platform.settings.clientId && response.aud === url && response.nonce, 'iss, aud and nonce');
    insist(
      response[claim('message_type')] === 'LtiDeepLinkingResponse' && response[claim('version')] === '1.3.0',
      'type',
    );
    insist(response[claim('deployment_id')] === 'school-1', 'deployment');
    insist(response[`${SPEC}/lti-dl/claim/data`] === `for ${course.id}`, 'data');
    const items = response[`${SPEC}/lti-dl/claim/content_items`] as any[];
    insist(
      items.length <= 1 && items.every((item) => item.type === 'ltiResourceLink' && item.url === platform.tool.launch),
      'items',
    );
    const edited = course.links.find(({ id }) => id === editedId);
    for (const { title, custom } of items)
      if (edited) Object.assign(edited, { title, custom });
      else course.links.push({ id: randomUUID(), title, custom });
    return page(`<h1>${items.length ? 'Added' : 'Nothing added'}</h1>`);
  }

  async function answer(request: IncomingMessage) {
    const asked = new URL(request.url!, url);
    const [, route, courseId, linkId, last] = asked.pathname.split('/');
    const [query, sent] = [asked.searchParams, await text(request)];
    const [form, course] = [new URLSearchParams(sent), platform.courses.find(({ id }) => id === courseId)!];
    const { services, settings, key } = platform;
    insist(request.headers['user-agent'], 'User-Agent', 403);
    insist(!platform.down || !['token', 'lineitem', 'roster'].includes(route!), 'down', 503);
    switch (route) {
      case 'frame':
        return { body: framing(query.get('src')!, query.has('storage')) };
      case 'start':
        return { body: autoPost(platform.tool.login, Object.fromEntries(query)) };
      case 'auth':
        return {
          body: autoPost(platform.tool.launch, {
            state: query.get('state')!,
            id_token: await platform.sign(platform.claimsFor(query)),
          }),
        };
      case 'keys':
        platform.keyFetches++;
        return { body: { keys: [{ ...(await exportJWK(key.publicKey)), kid: key.kid }] } };
      case 'openid-configuration': {
        const endpoints = {
          authorization_endpoint: settings.authUrl,
          token_endpoint: settings.tokenUrl,
          jwks_uri: settings.keysUrl,
        };
        const scopes_supported = ['openid', SCORE_SCOPE, ROSTER_SCOPE];
        return {
          body: {
            issuer: url,
            ...endpoints,
            registration_endpoint: `${url}/register`,
            scopes_supported,
            ...platform.configuration,
          },
        };
      }
      case 'register':
        insist(request.headers.authorization === 'Bearer may-register', 'registration token', 401);
        return { body: register(JSON.parse(sent)) };
      case 'return':
        return { body: takeLinks(course, linkId, await fromTool(form.get('JWT'))) };
      case 'token':
        return {
          body: services.token(
            form,
            await fromTool(form.get('client_assertion')),
            settings.clientId,
            settings.tokenUrl,
          ),
        };
      case 'lineitem':
        insist(last === 'scores', 'path');
        insist(scoresInFlight < platform.mostScoresAtOnce, '403 Forbidden (Rate Limit Exceeded)', 403);
        // A real platform takes a while over each, so they overlap.
        scoresInFlight++;
        await setTimeout(50).finally(() => scoresInFlight--);
        return { body: services.score(request, asked, linkId!, course.members, JSON.parse(sent)) };
      case 'roster':
        return services.roster(request, asked, course.members);
      default:
        throw new Refusal(404, 'no such page');
    }
  }

  return platform;
}
