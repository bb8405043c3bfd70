CREATE TABLE pending_upgrades (name text PRIMARY KEY);

ALTER TABLE answers ADD readings json NOT NULL DEFAULT '[]';
INSERT INTO pending_upgrades SELECT 'mark-typed-numbers' WHERE EXISTS (SELECT FROM answers);
INSERT INTO pending_upgrades SELECT 'tally-shared-dice' WHERE EXISTS (SELECT FROM sessions WHERE shared_seed);

ALTER TABLE assignments
  ADD has_hidden_theory boolean NOT NULL DEFAULT false,
  ADD marked_questions integer NOT NULL DEFAULT 0,
  ADD final_games_for_a_mean integer;

UPDATE assignments SET
  -- With no `games`, a mean needed five. A board that is final keeps that.
  final_games_for_a_mean = CASE WHEN final THEN greatest(1, coalesce(games, 5)) END,
  games = coalesce(games, 1),
  -- Nothing recorded a reveal, so any assignment with questions that has been changed may have had one.
  has_hidden_theory = NOT show_theory OR (version > 1 AND json_array_length(questions) > 0),
  -- Every `ask` is marked but the poll of Deal or No Deal.
  marked_questions = (
    SELECT count(*) FROM json_array_elements(questions) AS question
    WHERE question ->> 'answer' IS NOT NULL OR question ->> 'ask' <> 'move' OR (question ->> 'ask' = 'move' AND game = 'shut-the-box')
  );

ALTER TABLE assignments ALTER games SET DEFAULT 1, ALTER games SET NOT NULL, ALTER ranked SET DEFAULT false;

-- A time's zone could carry it just outside the years 1000 to 8999, and then no unit that held it was accepted.
UPDATE assignments SET opens_at = least(greatest(opens_at, '1000-01-01'), '8999-12-31 23:59:58')
WHERE opens_at < '1000-01-01' OR opens_at >= '9000-01-01';
UPDATE assignments SET closes_at = least(greatest(closes_at, '1000-01-01 00:00:01'), '8999-12-31 23:59:59')
WHERE closes_at < '1000-01-01' OR closes_at >= '9000-01-01';
