// Keeps the gradebook in step with the site's feed.
import { ask, askForAll } from './oddsbox.js';
import { feed, grades, players, save } from './records.js';

// A pupil can choose the seed or rules of any other game. A teacher's preview is practice, as is a game with advice.
const counts = ({ ranked, assignmentId, unrankedReasons }) =>
  ranked || (assignmentId && !unrankedReasons.includes('practice'));

function enterGame(session) {
  const { id, game, preset, result } = session;
  const seats = session.seats.filter(({ externalId }) => externalId);
  if (!counts(session) || !seats.length) return;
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
    const { items } = await ask(feed.after ? `changes?after=${encodeURIComponent(feed.after)}` : 'changes');
    if (!items.length) return;
    for (const { type, data } of items) ENTRIES[type]?.(data);
    feed.after = items.at(-1).id;
    save();
  }
}

/** For what is older than the feed. The feed then brings whatever changed meanwhile, and a repeat does no harm. */
async function startAfresh() {
  const [everyone, games] = [await askForAll('players'), await askForAll('sessions', { status: 'finished' })];
  players.clear();
  grades.clear();
  everyone.forEach(enterName);
  games.reverse().forEach(enterGame);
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
