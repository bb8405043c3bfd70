CREATE TABLE band_sizes (
  board text COLLATE "C",
  band bigint,
  players integer NOT NULL,
  PRIMARY KEY (board, band)
);

CREATE TABLE band_changes (
  board text COLLATE "C",
  id uuid DEFAULT gen_random_uuid(),
  band bigint NOT NULL,
  players integer NOT NULL,
  PRIMARY KEY (board, id)
);

-- It only adds rows, so that games which end together never wait for each other.
CREATE FUNCTION note_band_change() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO band_changes (board, band, players)
  SELECT * FROM (VALUES (OLD.board, OLD.band, -1), (NEW.board, NEW.band, 1)) AS change (board, band, players)
  WHERE band IS NOT NULL;
  RETURN NULL;
END $$;

CREATE TRIGGER entered AFTER INSERT ON standings FOR EACH ROW WHEN (NEW.band IS NOT NULL) EXECUTE FUNCTION note_band_change();
CREATE TRIGGER moved AFTER UPDATE ON standings FOR EACH ROW WHEN (OLD.band IS DISTINCT FROM NEW.band) EXECUTE FUNCTION note_band_change();
CREATE TRIGGER erased AFTER DELETE ON standings FOR EACH ROW WHEN (OLD.band IS NOT NULL) EXECUTE FUNCTION note_band_change();

INSERT INTO band_sizes SELECT board, band, count(*) FROM standings WHERE band IS NOT NULL GROUP BY board, band;
DROP INDEX standings_board_band_idx;
