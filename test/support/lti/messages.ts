// What the test platform says in a launch, and what it asks of the tool's own messages.
import type { JWTPayload } from 'jose';
import type { Course, Link } from './courses.js';
import { insist, SCORE_SCOPE, SPEC } from './services.js';

export const claim = (name: string) => `${SPEC}/lti/claim/${name}`;

export const linkClaims = (url: string, course: Course, { id, title, custom }: Link) => ({
  [claim('message_type')]: 'LtiResourceLinkRequest',
  [claim('resource_link')]: { id, title },
  [claim('custom')]: custom,
  [`${SPEC}/lti-ags/claim/endpoint`]: {
    scope: [SCORE_SCOPE],
    lineitem: `${url}/lineitem/${course.id}/${id}?type_id=1`,
  },
  [`${SPEC}/lti-nrps/claim/namesroleservice`]: { context_memberships_url: `${url}/roster/${course.id}` },
});

/** Like Moodle, it tells only the title of the link that is being edited, or else gives the tool's name. */
export const dialogClaims = (url: string, course: Course, editing?: Link) => ({
  [claim('message_type')]: 'LtiDeepLinkingRequest',
  [`${SPEC}/lti-dl/claim/deep_linking_settings`]: {
    accept_types: ['ltiResourceLink'],
    accept_multiple: false,
    deep_link_return_url: `${url}/return/${course.id}/${editing?.id ?? ''}`,
    data: `for ${course.id}`,
    title: editing?.title ?? 'Oddsbox',
  },
});

/** Moodle refuses a token from its future, and Canvas one that is over five minutes old. */
export function checkIssuedAt({ iat }: JWTPayload, now: number) {
  const age = now / 1000 - iat!;
  insist(age >= 0 && age <= 300, 'iat');
}

export function checkRegistration(tool: any) {
  const { domain, target_link_uri, claims, messages } = tool[`${SPEC}/lti-tool-configuration`];
  insist(tool.response_types.includes('id_token') && tool.token_endpoint_auth_method === 'private_key_jwt', 'methods');
  insist(tool.client_name && domain === new URL(target_link_uri).host, 'name and domain');
  insist(claims.includes('name') && !claims.includes('email'), 'claims');
  // Canvas gives this placement to a message that names none, and keeps only the first message for it.
  const inModules = messages.find(({ placements = ['link_selection'] }) => placements.includes('link_selection'));
  insist(inModules.type === 'LtiDeepLinkingRequest', 'no picker in Modules');
}
