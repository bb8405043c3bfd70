import { say } from '../../domain/sentence.js';
import { translateToEnglish } from '../../platform/wording.js';
import { CLAIM, SCOPE } from '../names.js';

// How Oddsbox describes itself to a platform. `base` is its own address.

const NAME = 'Oddsbox';

export const listToolUrls = (base: string): Record<'login' | 'launch' | 'keys', string> => ({
  login: `${base}/lti/login`,
  launch: `${base}/lti/launch`,
  keys: `${base}/lti/keys`,
});

/** The body of a dynamic registration. It asks for names, and never for e-mail addresses. */
export function buildRegistration(base: string, scopes: string[]): object {
  const { login, launch, keys } = listToolUrls(base);
  return {
    application_type: 'web',
    response_types: ['id_token'],
    grant_types: ['implicit', 'client_credentials'],
    initiate_login_uri: login,
    redirect_uris: [launch],
    client_name: NAME,
    logo_uri: `${base}/assets/icon.svg`,
    jwks_uri: keys,
    token_endpoint_auth_method: 'private_key_jwt',
    scope: scopes.join(' '),
    [CLAIM.toolConfiguration]: {
      domain: new URL(base).host,
      target_link_uri: launch,
      description: translateToEnglish(say('lti.description')),
      claims: ['iss', 'sub', 'name', 'given_name', 'family_name'],
      'https://canvas.instructure.com/lti/privacy_level': 'name_only',
      // Canvas keeps only the first message for each placement, and gives `link_selection` to one that names none.
      messages: [
        {
          type: 'LtiDeepLinkingRequest',
          target_link_uri: launch,
          label: NAME,
          placements: ['ContentArea', 'assignment_selection', 'link_selection'],
        },
        { type: 'LtiResourceLinkRequest' },
      ],
    },
  };
}

export function buildCanvasConfiguration(base: string): object {
  const { login, launch, keys } = listToolUrls(base);
  const placements = ['assignment_selection', 'link_selection'].map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: launch,
    selection_width: 1000,
    selection_height: 750,
  }));
  return {
    title: NAME,
    description: translateToEnglish(say('lti.description')),
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: keys,
    scopes: Object.values(SCOPE),
    extensions: [
      {
        platform: 'canvas.instructure.com',
        domain: new URL(base).host,
        privacy_level: 'name_only',
        settings: { text: NAME, placements },
      },
    ],
  };
}
