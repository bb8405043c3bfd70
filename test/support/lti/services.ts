import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { JWTPayload } from 'jose';
import { escaped } from './pages.js';

export const SPEC = 'https://purl.imsglobal.org/spec';
export const SCORE_SCOPE = `${SPEC}/lti-ags/scope/score`;
export const ROSTER_SCOPE = `${SPEC}/lti-nrps/scope/contextmembership.readonly`;
const CANVAS_SUBMISSION = 'https://canvas.instructure.com/lti/submission';
const ROSTER_TYPE = 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    why: string,
  ) {
    super(why);
  }
}

export function insist(holds: unknown, why: string, status = 400): asserts holds {
  if (!holds) throw new Refusal(status, why);
}

export interface Member {
  /** As Moodle leaves out a teacher whose role is for a whole category. */
  offRoster?: boolean;
  user_id: string;
  roles: string[];
  name?: string;
  email?: string;
  status?: string;
}

/** A platform's token, grade and roster services, each as fussy as the fussiest real one. */
export class Services {
  scopes = [SCORE_SCOPE, ROSTER_SCOPE];
  /** Every score that was taken, oldest first. */
  scores: Record<string, any>[] = [];
  tokens = new Map<string, string[]>();
  tokensGiven = 0;
  pageSize = 2;
  /** The number of a roster's page that fails. */
  brokenPage?: number;
  /** As in Canvas: how many submissions an assignment allows. */
  allowedSubmissions = Infinity;
  private readonly usedIds = new Set<unknown>();

  token(form: URLSearchParams, assertion: JWTPayload, clientId: string, audience: string) {
    insist(form.get('grant_type') === 'client_credentials', 'grant_type');
    insist(
      form.get('client_assertion_type') === 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      'assertion type',
    );
    insist(assertion.iss === clientId && assertion.sub === clientId, 'iss and sub');
    insist([assertion.aud].flat().join() === audience, 'aud');
    insist(assertion.jti && !this.usedIds.has(assertion.jti), 'jti');
    this.usedIds.add(assertion.jti);
    const [token, granted] = [
      randomUUID(),
      form
        .get('scope')!
        .split(' ')
        .filter((scope) => this.scopes.includes(scope)),
    ];
    this.tokens.set(token, granted);
    this.tokensGiven++;
    return { access_token: token, token_type: 'bearer', expires_in: 3600, scope: granted.join(' ') };
  }

  score({ headers }: IncomingMessage, url: URL, linkId: string, members: Member[], score: Record<string, any>) {
    this.checkToken(headers.authorization, SCORE_SCOPE);
    insist(headers['content-type'] === 'application/vnd.ims.lis.v1.score+json', 'media type', 415);
    insist(url.search === '?type_id=1', "the line item's query");
    insist(score.activityProgress && score.gradingProgress, 'progress');
    insist(/^\d{4}-.*T.*\.\d+(Z|[+-]\d\d:\d\d)$/.test(score.timestamp), 'timestamp');
    insist(score.scoreGiven === undefined || (score.scoreGiven >= 0 && score.scoreMaximum > 0), 'scoreMaximum');
    const member = members.find(({ user_id }) => user_id === score.userId);
    insist(
      member?.roles.some((role) => role.endsWith('Learner')),
      'not a learner',
      422,
    );
    const second = ({ timestamp }: Record<string, any>) => Math.floor(Date.parse(timestamp) / 1000);
    const last = this.latest(linkId, score.userId);
    insist(!last || second(score) > second(last), 'timestamp is not later', 409);
    const submits = score[CANVAS_SUBMISSION]?.new_submission !== false;
    const submitted = this.scores.filter((old) => old.linkId === linkId && old.userId === score.userId && old.submits);
    insist(!submits || submitted.length < this.allowedSubmissions, 'no submissions left', 422);
    this.scores.push({ ...score, linkId, submits });
  }

  latest = (linkId: string, userId: string) =>
    this.scores.findLast((score) => score.linkId === linkId && score.userId === userId);

  roster({ headers }: IncomingMessage, url: URL, members: Member[]) {
    this.checkToken(headers.authorization, ROSTER_SCOPE);
    insist(headers.accept === ROSTER_TYPE, 'media type', 406);
    const page = Number(url.searchParams.get('Page') ?? 0);
    if (page === this.brokenPage) throw new Refusal(503, 'broken page');
    // Moodle escapes these names as HTML.
    const listed = members
      .filter(({ offRoster }) => !offRoster)
      .map((member) => ({ ...member, name: member.name && escaped(member.name) }));
    const rest = listed.slice(page * this.pageSize);
    const links = [`<${url.origin}${url.pathname}>; rel="first"`];
    if (rest.length > this.pageSize) links.push(`<${url.origin}${url.pathname}?Page=${page + 1}>; rel="next"`);
    return {
      body: { members: rest.slice(0, this.pageSize) },
      headers: { 'content-type': ROSTER_TYPE, link: links.join(', ') },
    };
  }

  private checkToken(authorization = '', scope: string) {
    insist(this.tokens.get(authorization.replace('Bearer ', ''))?.includes(scope), 'token', 403);
  }
}
