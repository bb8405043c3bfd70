ALTER TABLE sessions ADD rematch_of uuid;
CREATE UNIQUE INDEX ON sessions (rematch_of);
