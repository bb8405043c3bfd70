-- An erasure is written down before it begins. The row is deleted together with its player or its site.
CREATE TABLE pending_erasures (
  id uuid PRIMARY KEY,
  player_id uuid UNIQUE REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  site_id uuid UNIQUE REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE,
  heartbeats integer NOT NULL DEFAULT 0,
  CHECK (num_nonnulls(player_id, site_id) = 1 AND id = coalesce(player_id, site_id))
);
