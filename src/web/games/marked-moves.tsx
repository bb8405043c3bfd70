import type { JSX } from 'preact';
import { t } from '../common/messages.js';
import './marked-moves.css';

/** The key to a position's marks, with each move in words. */
export const MarkedMoves = ({ chosen, best }: { chosen?: string; best?: string }): JSX.Element | null =>
  chosen || best ? (
    <p class="row marked-moves">
      {chosen && <span class="badge chosen">{t('page.position.chosen', { move: chosen })}</span>}
      {best && <span class="badge best">{t('page.position.best', { move: best })}</span>}
    </p>
  ) : null;
