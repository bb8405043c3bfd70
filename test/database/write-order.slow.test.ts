import { expect, test } from '@jest/globals';
import { signUp } from '../support/api/client.js';
import { playGame } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

const LOG_WRITES = `DO $do$ BEGIN
  CREATE TABLE write_log (place serial, name text);
  CREATE FUNCTION log_write() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO write_log (name) VALUES (TG_TABLE_NAME); RETURN NEW; END $$;
  CREATE TRIGGER log BEFORE UPDATE OF status ON sessions FOR EACH ROW WHEN (NEW.status = 'finished') EXECUTE FUNCTION log_write();
  CREATE TRIGGER log BEFORE INSERT ON standings FOR EACH ROW EXECUTE FUNCTION log_write();
  CREATE TRIGGER log BEFORE INSERT ON bank_entries FOR EACH ROW EXECUTE FUNCTION log_write();
END $do$`;

test('the end of a game writes its tables in the order that the store lists', async () => {
  const first = await startServer();
  await first.stop();
  await runSql(first.settings, LOG_WRITES);

  const server = await startServer(first.settings);
  await playGame(await signUp(undefined, server), { game: 'deal-or-no-deal', preset: 'ten-cases' });
  await server.stop();

  const tables = await runSql(first.settings, 'SELECT name FROM write_log GROUP BY name ORDER BY min(place)');
  expect(tables).toEqual([{ name: 'sessions' }, { name: 'standings' }, { name: 'bank_entries' }]);
});
