-- An attempt was left unfinished if a bot shut the box in the very commit that began it. Such a game's scores do not
-- compare and its player chose nothing, so the only mark is a loss, where other players sat there too.
UPDATE attempts a
SET finished_at = s.finished_at,
  marks = CASE WHEN (SELECT count(*) FROM seats WHERE session_id = s.id AND kind = 'player') > 1 THEN '{"wins":0}'::json END
FROM sessions s
WHERE s.id = a.session_id AND a.finished_at IS NULL AND s.finished_at IS NOT NULL;
