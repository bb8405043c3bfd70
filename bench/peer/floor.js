// The floor: bare Fastify and pg, with no rules and no tokens. A move is one prepared statement and one commit.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  CREATE SCHEMA floor
  CREATE TABLE games (id serial PRIMARY KEY, version int NOT NULL DEFAULT 0, state json)
  CREATE TABLE moves (game int, number int, move json, PRIMARY KEY (game, number))`);

const MOVE = `
  WITH moved AS (UPDATE floor.games SET version = version + 1, state = $2 WHERE id = $1 RETURNING id, version)
  INSERT INTO floor.moves SELECT id, version, $2 FROM moved RETURNING number`;

const app = Fastify();
app.post('/games', async () => (await pool.query('INSERT INTO floor.games DEFAULT VALUES RETURNING id')).rows[0]);
app.post('/games/:id/moves', async ({ params, body }) => {
  const { rows } = await pool.query({ name: 'move', text: MOVE, values: [params.id, body] });
  return { number: rows[0].number };
});
console.log(await app.listen({ port: 0, host: '127.0.0.1' }));
