import type { JudgedMove, PathPoint, SeatReview } from '../../domain/coach.js';
import type { Typed } from '../../domain/game.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';

export interface SeatReviewView extends Omit<SeatReview, 'moves' | 'path'> {
  moves: (Omit<JudgedMove<Typed>, 'explanation'> & { explanation: string })[];
  path: (Omit<PathPoint, 'story'> & { story?: string })[];
}

export const toSeatReviewView = (review: SeatReview, reader: Reader): SeatReviewView => ({
  ...review,
  moves: review.moves.map((move) => ({ ...move, explanation: translateSentence(move.explanation, reader) })),
  path: review.path.map((point) => ({ ...point, story: point.story && translateSentence(point.story, reader) })),
});
