-- The upgrade step finds its sessions by their missing `choices`. A listed session that has been played since has them,
-- but may still lack its seats' `decisions`, so it is worked out again.
UPDATE sessions SET choices = NULL WHERE choices IS NOT NULL AND id IN (SELECT session_id FROM choice_backlog);
INSERT INTO pending_upgrades SELECT 'cost-choices' WHERE EXISTS (SELECT FROM choice_backlog);

DROP TABLE choice_backlog;
