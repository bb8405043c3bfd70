CREATE TABLE players (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  sign_in_code_hash text,
  created_at timestamp(3) NOT NULL,
  last_seen_at timestamp(3) NOT NULL
);
CREATE UNIQUE INDEX players_sign_in_code_hash_key ON players (sign_in_code_hash);
CREATE INDEX ON players (last_seen_at);

CREATE TABLE tokens (
  hash text PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  created_at timestamp(3) NOT NULL
);
CREATE INDEX ON tokens (player_id);

-- Every move rewrites its session's row. Spare room keeps the new row on the same page, so no index is touched.
CREATE TABLE sessions (
  id uuid PRIMARY KEY,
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
  created_at timestamp(3) NOT NULL,
  updated_at timestamp(3) NOT NULL,
  finished_at timestamp(3)
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX sessions_join_code_key ON sessions (join_code);
CREATE INDEX ON sessions (status);
CREATE INDEX ON sessions (creator_id);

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

CREATE TABLE standings (
  board text COLLATE "C",
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  metric text NOT NULL,
  games integer NOT NULL,
  lowest double precision NOT NULL,
  sum double precision NOT NULL,
  sort double precision GENERATED ALWAYS AS (
    CASE
      WHEN metric = 'best' THEN lowest
      WHEN metric IN ('total', 'wins') THEN sum
      WHEN games >= 5 THEN sum / games
    END
  ) STORED,
  PRIMARY KEY (player_id, board)
);
CREATE INDEX ON standings (board, sort, player_id);
