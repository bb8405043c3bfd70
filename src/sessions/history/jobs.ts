import { followChoices, type ChoiceRecords } from '../../domain/choices.js';
import type { History, SeatReview } from '../../domain/coach.js';
import { findGame } from '../../domain/games/registry.js';
import { replay } from '../../domain/replay.js';
import type { Reader } from '../../platform/reader.js';
import { drawFrom } from '../fairness.js';
import type { Session } from '../session.js';
import { seatReviewView, type SeatReviewView } from './review-view.js';

// Work that goes through a whole game, on a worker thread if the game is long.

export const file = import.meta.url;

export interface Job extends Omit<Session, 'game'> {
  gameId: string;
  reader: Reader;
  /** JSON, so that only the thread that does the work has to parse it. */
  events: string;
}

const eventsOf = ({ events }: Job): History['events'] => JSON.parse(events) as History['events'];
const sessionOf = (job: Job): Session => ({ ...job, game: findGame(job.gameId)! });

export const state = (job: Job): object => replay(sessionOf(job), eventsOf(job), drawFrom(job.seed));

export const choices = (job: Job): ChoiceRecords => followChoices(sessionOf(job), [], eventsOf(job));

function reviewOf(job: Job): SeatReview[] {
  const { game, rules, state, result } = sessionOf(job);
  return game.coach.review(rules, { events: eventsOf(job), view: game.view(rules, state), result: result! });
}

export const decisions = (job: Job): number[] => reviewOf(job).map((seat) => seat.decisions);

/** Worded here, since a long game has too many sentences for the event loop. */
export const review = (job: Job): SeatReviewView[] => reviewOf(job).map((seat) => seatReviewView(seat, job.reader));
