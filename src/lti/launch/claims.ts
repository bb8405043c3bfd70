import { say, type IdsUnder, type Sentence } from '../../domain/sentence.js';
import { Problem } from '../../platform/problem.js';
import { CLAIM, SCOPE, VERSION } from '../names.js';
import { readLabel, readName, readRole, type Person } from '../people.js';
import { readFields, readList, readText, readUrl, type Fields } from '../reading.js';

export interface Course {
  id: string;
  title?: string;
  rosterUrl?: string;
}

export interface LinkLaunch {
  id: string;
  title?: string;
  /** The link's own parameters, and any in its address. */
  custom: Fields;
  /** Set if the platform offers to take its grades. */
  lineItemUrl?: string;
  course: Course;
}

export interface DeepLinking {
  returnUrl: string;
  acceptsMany: boolean;
  /** The platform's own, to be sent back as it came. */
  data?: unknown;
}

/** What the platform's dialog tells of the link that is being edited, if any. Moodle gives only its title. */
export interface LinkHints {
  id?: string;
  title?: string;
  custom: Fields;
}

export interface DialogLaunch {
  deepLinking: DeepLinking;
  course?: Course;
  hints: LinkHints;
}

/** All that Oddsbox takes from a launch. An e-mail address is never among it. */
export type Launch = { person: Person; deploymentId: string; locale?: string } & ({ link: LinkLaunch } | DialogLaunch);

export const createLaunchProblem = (why: Sentence): Problem => new Problem('invalid-request', why);

function refuseMissingClaim(claim: string): never {
  throw createLaunchProblem(say('lti.launch.no-claim', { claim }));
}

function refuse(
  why: Extract<IdsUnder<'lti.launch'>, 'version' | 'message-type' | 'no-person' | 'no-links' | 'not-teacher'>,
): never {
  throw createLaunchProblem(say(`lti.launch.${why}`));
}

/** Reads the claims of a token whose signature has been checked. */
export function readLaunch(claims: Fields): Launch {
  if (claims[CLAIM.version] !== VERSION) refuse('version');
  const sub = readText(claims.sub) ?? refuse('no-person');
  const launch = {
    person: { sub, role: readRole(claims[CLAIM.roles]), name: readName(claims) },
    deploymentId: readText(claims[CLAIM.deploymentId]) ?? refuseMissingClaim('deployment_id'),
    locale: readLocale(claims),
  };
  if (claims[CLAIM.messageType] === 'LtiResourceLinkRequest') return { ...launch, link: readLink(claims) };
  if (claims[CLAIM.messageType] !== 'LtiDeepLinkingRequest') refuse('message-type');
  if (!['teacher', 'designer'].includes(launch.person.role)) refuse('not-teacher');
  const settings = readFields(claims[CLAIM.deepLinking]);
  const hints = {
    id: readText(readFields(claims[CLAIM.resourceLink]).id),
    title: readLabel(settings.title, 100),
    custom: readFields(claims[CLAIM.custom]),
  };
  const courseId = readText(readFields(claims[CLAIM.context]).id);
  return {
    ...launch,
    deepLinking: readDeepLinking(settings),
    course: courseId ? readCourse(claims, courseId) : undefined,
    hints,
  };
}

export const readLocale = (claims: Fields): string | undefined =>
  readText(readFields(claims[CLAIM.presentation]).locale ?? claims.locale, 35)?.replace('_', '-');

function readCourse(claims: Fields, id: string): Course {
  const context = readFields(claims[CLAIM.context]);
  return {
    id,
    title: readLabel(context.title, 100) ?? readLabel(context.label, 100),
    rosterUrl: readUrl(readFields(claims[CLAIM.roster]).context_memberships_url),
  };
}

function readLink(claims: Fields): LinkLaunch {
  const [link, context, grades] = [CLAIM.resourceLink, CLAIM.context, CLAIM.grades].map((name) =>
    readFields(claims[name]),
  ) as [Fields, Fields, Fields];
  const id = readText(link.id) ?? refuseMissingClaim('resource_link');
  const target = readUrl(claims[CLAIM.targetLinkUri]);
  return {
    id,
    title: readLabel(link.title, 100),
    custom: { ...(target && Object.fromEntries(new URL(target).searchParams)), ...readFields(claims[CLAIM.custom]) },
    lineItemUrl: readList(grades.scope).includes(SCOPE.score) ? readUrl(grades.lineitem) : undefined,
    // A link outside any course is a course of its own.
    course: readCourse(claims, readText(context.id) ?? `link ${id}`),
  };
}

function readDeepLinking(settings: Fields): DeepLinking {
  if (!readList(settings.accept_types).includes('ltiResourceLink')) refuse('no-links');
  return {
    returnUrl: readUrl(settings.deep_link_return_url) ?? refuseMissingClaim('deep_link_return_url'),
    acceptsMany: settings.accept_multiple === true || settings.accept_multiple === 'true',
    data: settings.data,
  };
}
