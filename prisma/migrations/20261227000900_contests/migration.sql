ALTER TABLE seats ADD decisions double precision;
INSERT INTO choice_backlog
SELECT id FROM sessions
WHERE game = 'shut-the-box' AND site_id IS NOT NULL AND 'custom-rules' <> ALL (unranked_reasons)
ON CONFLICT DO NOTHING;

ALTER TABLE sessions
  ADD hard_close boolean NOT NULL DEFAULT false,
  ADD shared_seed boolean NOT NULL DEFAULT false;

ALTER TABLE assignments
  ADD metric text NOT NULL DEFAULT 'best',
  ADD same_dice boolean NOT NULL DEFAULT false,
  ADD hard_close boolean NOT NULL DEFAULT false,
  ADD final boolean NOT NULL DEFAULT false,
  ADD dice_secret uuid NOT NULL DEFAULT gen_random_uuid(),
  ADD seeds text[] DEFAULT '{}';
CREATE INDEX ON assignments (hard_close, final);

CREATE TABLE finalists (
  assignment_id uuid REFERENCES assignments ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  name text NOT NULL,
  namesake integer,
  PRIMARY KEY (assignment_id, player_id)
);
CREATE INDEX ON finalists (player_id);

ALTER TABLE sites
  ADD players_may_rename boolean NOT NULL DEFAULT true,
  ADD players_may_erase boolean NOT NULL DEFAULT true,
  ADD changes_numbered bigint NOT NULL DEFAULT 0;

CREATE TABLE changes (
  id uuid PRIMARY KEY,
  site_id uuid NOT NULL REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  number bigint,
  type text NOT NULL,
  at timestamp(3) NOT NULL,
  session_id uuid REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  assignment_id uuid REFERENCES assignments ON DELETE CASCADE ON UPDATE CASCADE,
  data json
);
INSERT INTO changes (id, site_id, type, at, session_id)
SELECT id, site_id, 'session.finished', finished_at, id FROM sessions
WHERE site_id IS NOT NULL AND (
  finished_at > (SELECT max(finished_at) FROM sessions) - interval '31 days' OR id IN (SELECT session_id FROM deliveries)
);
CREATE INDEX ON changes (site_id, number, at);
CREATE INDEX ON changes (at);
CREATE INDEX ON changes (session_id);
CREATE INDEX ON changes (player_id);
CREATE INDEX ON changes (assignment_id);

ALTER TABLE webhooks ADD types text[] DEFAULT '{session.finished}';

-- A finished game's change has the game's id, so each delivery keeps its `webhook-id`.
ALTER TABLE deliveries RENAME session_id TO change_id;
ALTER TABLE deliveries
  DROP CONSTRAINT deliveries_session_id_fkey,
  ADD FOREIGN KEY (change_id) REFERENCES changes ON DELETE CASCADE ON UPDATE CASCADE;
