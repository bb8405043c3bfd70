import type { Schemas } from '../../common/api.js';

/** A question, with what it takes to show it. */
export interface AskedQuestion {
  game: Schemas['Game'];
  assignment: Schemas['Assignment'];
  question: Schemas['Question'];
  ask?: Schemas['Game']['asks'][number];
}
