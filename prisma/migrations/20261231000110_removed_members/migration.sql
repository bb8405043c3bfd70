CREATE TABLE removed_members (
  class_id uuid REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  name text NOT NULL,
  reference text,
  enrolled boolean NOT NULL DEFAULT false,
  nicknamed boolean NOT NULL DEFAULT false,
  place uuid NOT NULL,
  joined_at timestamp(3) NOT NULL,
  removed_at timestamp(3) NOT NULL,
  PRIMARY KEY (class_id, player_id)
);
CREATE INDEX ON removed_members (player_id);
CREATE INDEX ON removed_members (removed_at);

-- Someone who is both a teacher and a pupil of a class stays its teacher. Their attempts and answers are untouched, and
-- show again if they stop teaching it and are restored.
WITH removed AS (
  DELETE FROM members WHERE (class_id, player_id) IN (SELECT class_id, player_id FROM teachers) RETURNING *
)
INSERT INTO removed_members (class_id, player_id, name, reference, enrolled, nicknamed, place, joined_at, removed_at)
SELECT class_id, player_id, name, reference, enrolled, nicknamed, place, joined_at, now() AT TIME ZONE 'UTC' FROM removed;

-- Pupils whom their own class has already removed can be restored too. Their name in class was not kept, so they are
-- listed under their public name. Their place is a version 7 UUID for the moment when the class made them.
INSERT INTO removed_members (class_id, player_id, name, place, joined_at, removed_at)
SELECT made_by_class_id, id, name,
  (lpad(to_hex((extract(epoch FROM created_at) * 1000)::bigint), 12, '0') || '7' || right(replace(id::text, '-', ''), 19))::uuid,
  created_at, now() AT TIME ZONE 'UTC'
FROM players
WHERE made_by_class_id IS NOT NULL
  AND NOT EXISTS (SELECT FROM members WHERE class_id = made_by_class_id AND player_id = players.id)
ON CONFLICT DO NOTHING;
