CREATE UNIQUE INDEX ON teachers (place);

CREATE TABLE card_limits (
  class_id uuid REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  teacher_place uuid REFERENCES teachers (place) ON DELETE SET NULL ON UPDATE CASCADE,
  PRIMARY KEY (class_id, player_id)
);
CREATE INDEX ON card_limits (player_id);
CREATE INDEX ON card_limits (teacher_place);

CREATE TABLE former_teachers (
  class_id uuid REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
  player_id uuid REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
  PRIMARY KEY (class_id, player_id)
);
CREATE INDEX ON former_teachers (player_id);

-- A trigger, so that no way of leaving a class can be missed. It notes nothing when the class or the player is being deleted.
CREATE FUNCTION note_former_teacher() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO former_teachers (class_id, player_id)
  SELECT classes.id, players.id FROM classes, players WHERE classes.id = OLD.class_id AND players.id = OLD.player_id
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER left_class AFTER DELETE ON teachers FOR EACH ROW EXECUTE FUNCTION note_former_teacher();
