// The names of claims, scopes and roles that the LTI standard defines.

const SPEC = 'https://purl.imsglobal.org/spec';

export const CLAIM = {
  version: `${SPEC}/lti/claim/version`,
  messageType: `${SPEC}/lti/claim/message_type`,
  deploymentId: `${SPEC}/lti/claim/deployment_id`,
  targetLinkUri: `${SPEC}/lti/claim/target_link_uri`,
  roles: `${SPEC}/lti/claim/roles`,
  context: `${SPEC}/lti/claim/context`,
  resourceLink: `${SPEC}/lti/claim/resource_link`,
  custom: `${SPEC}/lti/claim/custom`,
  presentation: `${SPEC}/lti/claim/launch_presentation`,
  grades: `${SPEC}/lti-ags/claim/endpoint`,
  roster: `${SPEC}/lti-nrps/claim/namesroleservice`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}/lti-dl/claim/content_items`,
  deepLinkData: `${SPEC}/lti-dl/claim/data`,
  toolConfiguration: `${SPEC}/lti-tool-configuration`,
};

export const SCOPE = {
  score: `${SPEC}/lti-ags/scope/score`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

export const VERSION = '1.3.0';
