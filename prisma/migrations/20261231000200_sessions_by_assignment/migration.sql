-- A site lists one assignment's sessions, newest first, without going through the rest of its history.
CREATE INDEX ON sessions (assignment_id, site_id, id);
