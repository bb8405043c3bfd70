// Keeps the gradebook in step with the site's feed.
import { ask, askForAll } from './oddsbox.js';
import { feed, grades, players, save, users } from './records.js';

/** Every user of this site is a pupil, so an assignment counts only if none of them teaches its class. */
async function isSetBySite(assignmentId) {
  try {
    const { classId } = await ask(`assignments/${assignmentId}`);
    const teachers = await askForAll(`classes/${classId}/teachers`);
    return !teachers.some(({ externalId }) => users.has(externalId));
  } catch (error) {
    if (error.code === 'not-found') return false; // It has been deleted.
    throw error;
  }
}

// A pupil can choose the seed or rules of an unranked game. An assignment's may be unranked only because the assignment
// is: a preview and a game with advice are practice, and under other rules a score is not the preset's.
async function counts({ ranked, assignmentId, unrankedReasons }) {
  if (!assignmentId) return ranked;
  return unrankedReasons.every((reason) => reason === 'assignment') && isSetBySite(assignmentId);
}

async function enterGame(session) {
  const { id, game, preset, result } = session;
  const seats = session.seats.filter(({ externalId }) => externalId);
  if (!seats.length || !(await counts(session))) return;
  grades.set(id, { game, preset, result, seats });
  // A seat has the name that its player had on joining, so any that is known is newer.
  for (const { playerId, externalId, name } of seats)
    if (!players.has(playerId)) players.set(playerId, { externalId, name });
}

const enterName = ({ id, externalId, name }) => players.set(id, { externalId, name });

// By Oddsbox's id, since the same user may be back already as a new player.
function erase({ id }) {
  players.delete(id);
  for (const [sessionId, grade] of grades) {
    grade.seats = grade.seats.filter(({ playerId }) => playerId !== id);
    if (!grade.seats.length) grades.delete(sessionId);
  }
}

const ENTRIES = { 'session.finished': enterGame, 'player.renamed': enterName, 'player.erased': erase };

async function readOn() {
  for (;;) {
    const { items } = await ask(feed.after ? `site/changes?after=${encodeURIComponent(feed.after)}` : 'site/changes');
    if (!items.length) return;
    for (const { type, data } of items) await ENTRIES[type]?.(data);
    feed.after = items.at(-1).id;
    save();
  }
}

/** For what is older than the feed. The feed then brings whatever changed meanwhile, and a repeat does no harm. */
async function startAfresh() {
  const [everyone, games] = [await askForAll('site/players'), await askForAll('site/sessions', { status: 'finished' })];
  players.clear();
  grades.clear();
  everyone.forEach(enterName);
  for (const game of games.reverse()) await enterGame(game);
  feed.after = undefined;
  save();
}

// With no place in the feed, there is no telling what was missed while this site was stopped.
let lost = !feed.after;

async function read() {
  if (lost) await startAfresh();
  lost = false;
  await readOn().catch((error) => {
    if (error.code !== 'gone') throw error;
    lost = true;
    return read();
  });
}

let reading = Promise.resolve();

/** One reading at a time, so that items are entered in order. One that fails is made up for by the next. */
export const catchUp = () => (reading = reading.then(read).catch(console.error));
