ALTER TABLE teachers ADD on_roster boolean NOT NULL DEFAULT false;

ALTER TABLE lti_courses ADD title text;

ALTER TABLE lti_links ADD terms json, ADD question_ids uuid[] DEFAULT '{}', ADD refused_hash text, ADD title text;

CREATE TABLE lti_choices (
  class_id uuid REFERENCES lti_courses ON DELETE CASCADE ON UPDATE CASCADE,
  title text,
  sealed text NOT NULL,
  chosen_at timestamp(3) NOT NULL,
  PRIMARY KEY (class_id, title)
);

ALTER TABLE lti_grades ADD held_until timestamp(3);
CREATE INDEX ON lti_grades (held_until);
