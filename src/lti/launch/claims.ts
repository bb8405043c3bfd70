import { say, type IdsUnder, type Sentence } from '../../domain/sentence.js';
import { Problem } from '../../platform/problem.js';
import { CLAIM, SCOPE, VERSION } from '../names.js';
import { labelIn, nameIn, roleAmong, type Person } from '../people.js';
import { fieldsIn, listIn, textIn, urlIn, type Fields } from '../reading.js';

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

export const refusal = (why: Sentence): Problem => new Problem('invalid-request', why);

function lacks(claim: string): never {
  throw refusal(say('lti.launch.no-claim', { claim }));
}

function refuse(
  why: Extract<IdsUnder<'lti.launch'>, 'version' | 'message-type' | 'no-person' | 'no-links' | 'not-teacher'>,
): never {
  throw refusal(say(`lti.launch.${why}`));
}

/** Reads the claims of a token whose signature has been checked. */
export function readLaunch(claims: Fields): Launch {
  if (claims[CLAIM.version] !== VERSION) refuse('version');
  const sub = textIn(claims.sub) ?? refuse('no-person');
  const launch = {
    person: { sub, role: roleAmong(claims[CLAIM.roles]), name: nameIn(claims) },
    deploymentId: textIn(claims[CLAIM.deploymentId]) ?? lacks('deployment_id'),
    locale: readLocale(claims),
  };
  if (claims[CLAIM.messageType] === 'LtiResourceLinkRequest') return { ...launch, link: linkIn(claims) };
  if (claims[CLAIM.messageType] !== 'LtiDeepLinkingRequest') refuse('message-type');
  if (!['teacher', 'designer'].includes(launch.person.role)) refuse('not-teacher');
  const settings = fieldsIn(claims[CLAIM.deepLinking]);
  const hints = {
    id: textIn(fieldsIn(claims[CLAIM.resourceLink]).id),
    title: labelIn(settings.title, 100),
    custom: fieldsIn(claims[CLAIM.custom]),
  };
  const courseId = textIn(fieldsIn(claims[CLAIM.context]).id);
  return {
    ...launch,
    deepLinking: deepLinkingIn(settings),
    course: courseId ? readCourse(claims, courseId) : undefined,
    hints,
  };
}

export const readLocale = (claims: Fields): string | undefined =>
  textIn(fieldsIn(claims[CLAIM.presentation]).locale ?? claims.locale, 35)?.replace('_', '-');

function readCourse(claims: Fields, id: string): Course {
  const context = fieldsIn(claims[CLAIM.context]);
  return {
    id,
    title: labelIn(context.title, 100) ?? labelIn(context.label, 100),
    rosterUrl: urlIn(fieldsIn(claims[CLAIM.roster]).context_memberships_url),
  };
}

function linkIn(claims: Fields): LinkLaunch {
  const [link, context, grades] = [CLAIM.resourceLink, CLAIM.context, CLAIM.grades].map((name) =>
    fieldsIn(claims[name]),
  ) as [Fields, Fields, Fields];
  const id = textIn(link.id) ?? lacks('resource_link');
  const target = urlIn(claims[CLAIM.targetLinkUri]);
  return {
    id,
    title: labelIn(link.title, 100),
    custom: { ...(target && Object.fromEntries(new URL(target).searchParams)), ...fieldsIn(claims[CLAIM.custom]) },
    lineItemUrl: listIn(grades.scope).includes(SCOPE.score) ? urlIn(grades.lineitem) : undefined,
    // A link outside any course is a course of its own.
    course: readCourse(claims, textIn(context.id) ?? `link ${id}`),
  };
}

function deepLinkingIn(settings: Fields): DeepLinking {
  if (!listIn(settings.accept_types).includes('ltiResourceLink')) refuse('no-links');
  return {
    returnUrl: urlIn(settings.deep_link_return_url) ?? lacks('deep_link_return_url'),
    acceptsMany: settings.accept_multiple === true || settings.accept_multiple === 'true',
    data: settings.data,
  };
}
