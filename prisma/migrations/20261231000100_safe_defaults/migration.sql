ALTER TABLE classes
  ADD share_names boolean NOT NULL DEFAULT false,
  ALTER lock_names SET DEFAULT true;

ALTER TABLE sites
  ADD players_may_teach boolean NOT NULL DEFAULT false,
  ALTER players_may_erase SET DEFAULT false;

UPDATE sites SET players_may_teach = true
WHERE id IN (SELECT site_id FROM classes JOIN teachers ON class_id = classes.id);
