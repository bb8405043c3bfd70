import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import type { Session } from '../plan.js';
import { Leaderboard } from './leaderboard.js';
import { Review } from './review.js';
import './afterwards.css';

interface Props {
  session: Session;
  classes: Schemas['Class'][];
  playAgain?: () => void;
}

export const Afterwards = ({ session, classes, playAgain }: Props): JSX.Element => (
  <>
    {playAgain && (
      <div class="row centred">
        <button class="primary again" onClick={() => playAgain()}>
          Play again
        </button>
      </div>
    )}
    <div class="afterwards">
      <Review session={session} />
      <Leaderboard session={session} classes={classes} />
    </div>
  </>
);
