import type { ComponentChildren } from 'preact';
import type { Schemas } from '../common/api.js';
import type { Scene, Session } from './plan.js';

/** What every board is given. */
export interface BoardProps<Full extends Session> {
  scene: Scene<Full>;
  events: Schemas['Event'][];
  move: (move: Schemas['Move']) => Promise<void>;
  /** Set where hints are allowed. */
  advise?: (seat: number) => Promise<Schemas['Analysis']>;
  /** The button that starts another game, for the board to place. */
  newGame: ComponentChildren;
  /** What follows a game, for the board to show once it has given nothing away. */
  afterwards: ComponentChildren;
}
