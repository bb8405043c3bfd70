ALTER TABLE classes ADD from_platform boolean NOT NULL DEFAULT false;

CREATE TABLE lti_platforms (
  id uuid PRIMARY KEY,
  site_id uuid NOT NULL REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  issuer text NOT NULL,
  client_id text NOT NULL,
  auth_url text NOT NULL,
  token_url text NOT NULL,
  keys_url text NOT NULL,
  deployment_ids text[],
  token_audience text,
  trusted_hosts text[]
);
CREATE UNIQUE INDEX ON lti_platforms (site_id);
CREATE UNIQUE INDEX ON lti_platforms (issuer, client_id);

CREATE TABLE lti_invitations (
  code_hash text PRIMARY KEY,
  expires_at timestamp(3) NOT NULL
);

CREATE TABLE lti_keys (
  id uuid PRIMARY KEY,
  use text NOT NULL,
  jwk json NOT NULL,
  retired_at timestamp(3)
);

CREATE TABLE lti_logins (
  state text PRIMARY KEY,
  platform_id uuid NOT NULL REFERENCES lti_platforms ON DELETE CASCADE ON UPDATE CASCADE,
  nonce text NOT NULL,
  binding_hash text NOT NULL,
  storage_target text,
  expires_at timestamp(3) NOT NULL
);

CREATE TABLE lti_courses (
  class_id uuid PRIMARY KEY REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  platform_id uuid NOT NULL REFERENCES lti_platforms ON DELETE CASCADE ON UPDATE CASCADE,
  deployment_id text NOT NULL,
  context_id text NOT NULL,
  roster_url text,
  roster_read_at timestamp(3),
  roster_error text
);
CREATE UNIQUE INDEX ON lti_courses (platform_id, deployment_id, context_id);

CREATE TABLE lti_links (
  assignment_id uuid PRIMARY KEY REFERENCES assignments ON DELETE CASCADE ON UPDATE CASCADE,
  class_id uuid NOT NULL REFERENCES lti_courses ON DELETE CASCADE ON UPDATE CASCADE,
  resource_link_id text NOT NULL,
  custom_hash text NOT NULL,
  line_item_url text
);
CREATE UNIQUE INDEX ON lti_links (class_id, resource_link_id);

CREATE TABLE lti_grades (
  id uuid PRIMARY KEY,
  platform_id uuid NOT NULL REFERENCES lti_platforms ON DELETE CASCADE ON UPDATE CASCADE,
  assignment_id uuid NOT NULL REFERENCES lti_links ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  sent_mark integer,
  sent_progress text,
  stamped_at timestamp(3),
  due_at timestamp(3),
  tries integer NOT NULL DEFAULT 0,
  last_status integer,
  last_error text,
  delivered_at timestamp(3)
);
CREATE UNIQUE INDEX ON lti_grades (assignment_id, player_id);
CREATE INDEX ON lti_grades (player_id);
CREATE INDEX ON lti_grades (platform_id, due_at);
