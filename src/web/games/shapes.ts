import type { Schemas } from '../common/api.js';

export type GameId = Schemas['Game']['id'];

/** One game's share of the API's unions, or by default all of them. Moves and events do not say whose they are. */
export type Shapes<Id extends GameId = GameId, Move = Schemas['Move'], Event = Schemas['Event']> = {
  session: Extract<Schemas['Session'], { game: Id }>;
  analysis: Extract<Schemas['Analysis'], { game: Id }>;
  summary: Extract<Schemas['Summary'], { game: Id }>;
  move: Move;
  event: Event;
};

export type Rules<Game extends Shapes = Shapes> = Game['session']['rules'];

/** A rule that a game's own options or fields have named. */
export const getRuleValue = (rules: object, rule: string): unknown => (rules as Record<string, unknown>)[rule];

/** A game with its version and rules, as an assignment or a session has them. */
export type Setup = Pick<Schemas['Assignment'], 'game' | 'preset' | 'rules'>;
