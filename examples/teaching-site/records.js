// A stand-in for your own accounts and database, kept in one file.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const { RECORDS_FILE = 'data/records.json' } = process.env;
const kept = existsSync(RECORDS_FILE) ? JSON.parse(readFileSync(RECORDS_FILE, 'utf8')) : {};

export const users = new Map(kept.users); // by id, which Oddsbox knows as the externalId
export const visits = new Map(kept.visits); // the user's id, by cookie
export const grades = new Map(kept.grades); // the finished session, by its id
export const players = new Map(kept.players); // the externalId and public name, by Oddsbox's id
export const feed = { after: kept.after }; // the id of the last item that was entered

/** Replaces the file whole, so that a crash never leaves half of it, or the feed's place ahead of the grades. */
export function save() {
  const json = JSON.stringify({
    users: [...users],
    visits: [...visits],
    grades: [...grades],
    players: [...players],
    after: feed.after,
  });
  mkdirSync(dirname(RECORDS_FILE), { recursive: true });
  writeFileSync(`${RECORDS_FILE}.new`, json, { mode: 0o600, flush: true });
  renameSync(`${RECORDS_FILE}.new`, RECORDS_FILE);
}
