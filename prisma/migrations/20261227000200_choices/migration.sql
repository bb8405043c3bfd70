ALTER TABLE sessions ADD choices json;

-- A list of its own, since an index on `choices` would be rewritten by every move.
CREATE TABLE choice_backlog (
  session_id uuid PRIMARY KEY REFERENCES sessions ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO choice_backlog
SELECT id FROM sessions WHERE game = 'shut-the-box' AND (unranked_reasons = '{}' OR assignment_id IS NOT NULL);
