// Prints, as JSON, the SQL with which the built server reads a snapshot and a fingerprint of one assignment.
import pg from 'pg';

const load = (path) => import(`../../dist/${path}.js`);
const { Database } = await load('platform/database/database');
const { Summaries } = await load('assignments/summaries');
const { Snapshots } = await load('assignments/streams/snapshots');
const { readFingerprints } = await load('assignments/streams/fingerprints.store');

const [connectionString, teacherId, assignmentId] = process.argv.slice(2);
const statements = [];

class LoggingPool extends pg.Pool {
  query(statement, ...rest) {
    statements.push(statement.text);
    return super.query(statement, ...rest);
  }
}

const db = new Database({ kind: 'pooler', schema: 'public' }, new LoggingPool({ connectionString }));
const unlimitedSolver = { admit: async () => {} };
await new Snapshots(db, new Summaries(db, unlimitedSolver)).read({ kind: 'player', id: teacherId }, assignmentId);
const snapshot = statements.splice(0).join('\n');
await readFingerprints(db, [assignmentId]);
console.log(JSON.stringify({ snapshot, fingerprint: statements.join('\n') }));
await db.$disconnect();
