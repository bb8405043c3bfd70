import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { useKeptInView } from '../in-view.js';
import { PersonalBest } from './personal-best.js';
import { Rematch } from './rematch.js';

export interface NextActionsProps {
  game: Schemas['Game'];
  session: Schemas['Session'];
  /** The finished board, whose result must stay on the screen. */
  board: RefObject<HTMLElement | null>;
  /** The way to a lesson's next step, once it is open. */
  nextStepButton?: ComponentChildren;
  playAgain?: () => void;
  /** Moves to the table of a rematch. Without it, none is offered. */
  sitAt?: (rematch: Schemas['Session']) => Promise<void>;
}

/** What a player can do when a game ends. The board may fill the screen, so the page scrolls to show it. */
export function NextActions({ game, session, board, nextStepButton, playAgain, sitAt }: NextActionsProps): JSX.Element {
  const actions = useRef<HTMLDivElement>(null);
  useKeptInView(board, actions, session.id);
  return (
    <div class="next-actions" ref={actions}>
      <PersonalBest game={game} sessionId={session.id} />
      <div class="row centred">
        {playAgain && (
          <>
            {sitAt && <Rematch session={session} sitAt={sitAt} />}
            {/* Scrolling may bring this under the second half of a double click on the board. */}
            <button class={nextStepButton ? '' : 'primary again'} onClick={({ detail }) => detail < 2 && playAgain()}>
              {t('play.again')}
            </button>
          </>
        )}
        {nextStepButton}
      </div>
    </div>
  );
}
