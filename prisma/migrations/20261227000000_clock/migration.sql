CREATE TABLE clock (
  id boolean PRIMARY KEY CHECK (id),
  trusted_at timestamp(3) NOT NULL
);

ALTER TABLE players ALTER last_seen_at DROP NOT NULL;
-- Oddsbox is younger than this, so the clock was behind.
UPDATE players SET last_seen_at = NULL WHERE last_seen_at < '2025-01-01';

ALTER TABLE sessions ADD idle_since timestamp(3);
UPDATE sessions SET idle_since = updated_at WHERE status IN ('waiting', 'active');

CREATE INDEX ON replies (created_at);
