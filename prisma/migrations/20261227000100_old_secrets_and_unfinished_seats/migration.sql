ALTER TABLE webhooks ADD old_secrets text[] DEFAULT '{}', ADD old_secrets_end_at timestamp(3);

-- Finds the seats that have no outcome yet, however many games their player has finished.
CREATE INDEX ON seats (player_id, outcome);
