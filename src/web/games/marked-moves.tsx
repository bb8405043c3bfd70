import type { JSX } from 'preact';
import { worded } from '../common/messages.js';
import './marked-moves.css';

/** The key to a position's marks, with each move in words. */
export const MarkedMoves = ({ chosen, best }: { chosen?: string; best?: string }): JSX.Element | null =>
  chosen || best ? (
    <p class="row marked-moves">
      {chosen && <span class="badge chosen">{worded('page.position.chosen', { move: chosen })}</span>}
      {best && <span class="badge best">{worded('page.position.best', { move: best })}</span>}
    </p>
  ) : null;
