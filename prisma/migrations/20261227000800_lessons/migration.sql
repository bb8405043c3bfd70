ALTER TABLE assignments
  ADD instructions text,
  ADD games integer,
  ADD questions json NOT NULL DEFAULT '[]',
  ADD marking json NOT NULL DEFAULT '{"play": 1, "choices": 1, "questions": 1}';

CREATE TABLE answers (
  assignment_id uuid REFERENCES assignments ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  question_id uuid,
  value json NOT NULL,
  meaning text NOT NULL,
  correct boolean,
  place uuid NOT NULL,
  answered_at timestamp(3) NOT NULL,
  PRIMARY KEY (assignment_id, player_id, question_id)
);
CREATE INDEX ON answers (player_id);
