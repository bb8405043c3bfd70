CREATE TABLE sites (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  origins text[],
  time_zone text NOT NULL,
  key_hash text NOT NULL,
  created_at timestamp(3) NOT NULL
);
CREATE UNIQUE INDEX sites_key_hash_key ON sites (key_hash);

CREATE TABLE players (
  id uuid PRIMARY KEY,
  site_id uuid REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  external_id text,
  made_by_class_id uuid,
  name text NOT NULL,
  sign_in_code_hash text,
  created_at timestamp(3) NOT NULL,
  last_seen_at timestamp(3) NOT NULL
);
CREATE UNIQUE INDEX players_sign_in_code_hash_key ON players (sign_in_code_hash);
CREATE UNIQUE INDEX players_site_id_external_id_key ON players (site_id, external_id);
CREATE INDEX ON players (site_id, id);
CREATE INDEX ON players (made_by_class_id);
CREATE INDEX ON players (last_seen_at);

CREATE TABLE tokens (
  hash text PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  created_at timestamp(3) NOT NULL,
  expires_at timestamp(3)
);
CREATE INDEX ON tokens (player_id);
CREATE INDEX ON tokens (expires_at);

-- Every move rewrites its session's row. Spare room keeps the new row on the same page, so no index is touched.
CREATE TABLE sessions (
  id uuid PRIMARY KEY,
  site_id uuid REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  assignment_id uuid,
  game text NOT NULL,
  preset text NOT NULL,
  rules json NOT NULL,
  seed text NOT NULL,
  unranked_reasons text[],
  creator_id uuid REFERENCES players ON DELETE SET NULL ON UPDATE CASCADE,
  join_code text,
  status text NOT NULL,
  version integer NOT NULL,
  state json NOT NULL,
  result json,
  tallies json,
  created_at timestamp(3) NOT NULL,
  updated_at timestamp(3) NOT NULL,
  finished_at timestamp(3)
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX sessions_join_code_key ON sessions (join_code);
CREATE INDEX ON sessions (status);
CREATE INDEX ON sessions (creator_id);
CREATE INDEX ON sessions (site_id, id);
CREATE INDEX ON sessions (site_id, finished_at);

CREATE TABLE seats (
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  seat integer,
  kind text NOT NULL,
  name text,
  player_id uuid REFERENCES players ON DELETE RESTRICT ON UPDATE CASCADE,
  outcome text,
  strategy text,
  accuracy double precision,
  PRIMARY KEY (session_id, seat)
);
CREATE INDEX ON seats (player_id, session_id);

CREATE TABLE events (
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  number integer,
  data json NOT NULL,
  PRIMARY KEY (session_id, number)
);

CREATE TABLE replies (
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  key text COLLATE "C",
  fingerprint text NOT NULL,
  session_id uuid NOT NULL,
  was integer NOT NULL,
  version integer NOT NULL,
  state json NOT NULL,
  seats json NOT NULL,
  created_at timestamp(3) NOT NULL,
  PRIMARY KEY (player_id, key)
);

CREATE TABLE bank_entries (
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  amount bigint NOT NULL,
  at timestamp(3) NOT NULL,
  PRIMARY KEY (session_id, player_id)
);
CREATE INDEX ON bank_entries (player_id, session_id);

CREATE FUNCTION sort_of(metric text, games integer, lowest float8, sum float8) RETURNS float8 IMMUTABLE RETURN CASE
  WHEN metric = 'best' THEN lowest
  WHEN metric IN ('total', 'wins') THEN sum
  WHEN games >= 5 THEN sum / games
END;

-- Rounds down to a whole number of two significant hexadecimal digits. Bits keep that exact, where division would not.
CREATE FUNCTION band_of(sort float8) RETURNS bigint IMMUTABLE
RETURN floor(sort)::bigint & ((-1)::bigint << 4 * greatest(0, length(to_hex(abs(floor(sort))::bigint)) - 2));

CREATE TABLE standings (
  board text COLLATE "C",
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  metric text NOT NULL,
  games integer NOT NULL,
  lowest double precision NOT NULL,
  sum double precision NOT NULL,
  sort double precision GENERATED ALWAYS AS (sort_of(metric, games, lowest, sum)) STORED,
  band bigint GENERATED ALWAYS AS (band_of(sort_of(metric, games, lowest, sum))) STORED,
  PRIMARY KEY (player_id, board)
);
CREATE INDEX ON standings (board, sort, player_id);
CREATE INDEX ON standings (board, band);

CREATE TABLE classes (
  id uuid PRIMARY KEY,
  site_id uuid REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  teacher_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  name text NOT NULL,
  join_code text,
  created_at timestamp(3) NOT NULL
);
CREATE UNIQUE INDEX classes_join_code_key ON classes (join_code);
CREATE INDEX ON classes (site_id, id);
CREATE INDEX ON classes (teacher_id);
ALTER TABLE players ADD FOREIGN KEY (made_by_class_id) REFERENCES classes ON DELETE SET NULL ON UPDATE CASCADE;

CREATE TABLE members (
  class_id uuid REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  name text NOT NULL,
  place uuid NOT NULL,
  joined_at timestamp(3) NOT NULL,
  PRIMARY KEY (class_id, player_id)
);
CREATE INDEX ON members (player_id);

CREATE TABLE assignments (
  id uuid PRIMARY KEY,
  class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  title text NOT NULL,
  game text NOT NULL,
  preset text NOT NULL,
  rules json NOT NULL,
  revision integer NOT NULL,
  attempts integer,
  opens_at timestamp(3),
  closes_at timestamp(3) CHECK (closes_at > opens_at),
  advice boolean NOT NULL,
  show_theory boolean NOT NULL,
  created_at timestamp(3) NOT NULL
);
CREATE UNIQUE INDEX assignments_id_revision_key ON assignments (id, revision);
CREATE INDEX ON assignments (class_id);

CREATE TABLE attempts (
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  assignment_id uuid NOT NULL,
  revision integer NOT NULL,
  number integer,
  seat integer NOT NULL,
  marks json,
  finished_at timestamp(3),
  PRIMARY KEY (session_id, player_id),
  FOREIGN KEY (assignment_id, revision) REFERENCES assignments (id, revision) ON DELETE CASCADE ON UPDATE RESTRICT
);
CREATE UNIQUE INDEX attempts_assignment_id_player_id_number_key ON attempts (assignment_id, player_id, number);
CREATE INDEX ON attempts (player_id);

CREATE TABLE webhooks (
  id uuid PRIMARY KEY,
  site_id uuid NOT NULL REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  url text NOT NULL,
  secret text NOT NULL,
  created_at timestamp(3) NOT NULL
);
CREATE INDEX ON webhooks (site_id);

CREATE TABLE deliveries (
  webhook_id uuid REFERENCES webhooks ON DELETE CASCADE ON UPDATE CASCADE,
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  created_at timestamp(3) NOT NULL,
  due_at timestamp(3),
  tries integer NOT NULL DEFAULT 0,
  last_status integer,
  last_error text,
  delivered_at timestamp(3),
  PRIMARY KEY (webhook_id, session_id)
);
CREATE INDEX ON deliveries (session_id);
CREATE INDEX ON deliveries (due_at, created_at);
CREATE INDEX ON deliveries (webhook_id, due_at);
