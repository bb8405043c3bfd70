CREATE TABLE teachers (
  class_id uuid REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  name text,
  place uuid NOT NULL,
  PRIMARY KEY (class_id, player_id)
);
CREATE INDEX ON teachers (player_id);
INSERT INTO teachers (class_id, player_id, place) SELECT id, teacher_id, id FROM classes WHERE teacher_id IS NOT NULL;

ALTER TABLE classes
  DROP teacher_id,
  ADD archived boolean NOT NULL DEFAULT false,
  ADD lock_names boolean NOT NULL DEFAULT false;

CREATE TABLE invitations (
  code_hash text PRIMARY KEY,
  class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  inviter_id uuid,
  expires_at timestamp(3) NOT NULL,
  FOREIGN KEY (class_id, inviter_id) REFERENCES teachers ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX ON invitations (class_id, inviter_id);

ALTER TABLE players ADD nicknamed boolean NOT NULL DEFAULT false;

ALTER TABLE members
  ADD reference text,
  ADD enrolled boolean NOT NULL DEFAULT false,
  ADD nicknamed boolean NOT NULL DEFAULT false;

ALTER TABLE assignments
  ADD ranked boolean NOT NULL DEFAULT true,
  ADD version integer NOT NULL DEFAULT 1;

CREATE TABLE allowances (
  assignment_id uuid REFERENCES assignments ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  closes_at timestamp(3),
  attempts integer,
  excused boolean NOT NULL,
  PRIMARY KEY (assignment_id, player_id)
);
CREATE INDEX ON allowances (player_id);
