import type { JSX } from 'preact';
import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useLoad, type Action } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Dialog, Refusal } from '../common/parts.js';
import { readAssignment } from '../common/reads.js';
import { paragraph } from '../common/words.js';
import { getGamePages } from '../games/registry.js';
import { previewing } from './query-params.js';
import { listFriends } from './friends.js';
import { hasTurnsLeft, listOwnBoards } from './own-seats.js';

interface Props {
  game: Schemas['Game'];
  session: Schemas['Session'];
  giveUp: Action<[]>;
  onClose: () => void;
}

/** Asks first, and says what it costs. A player who has played their last turn loses nothing by leaving. */
export function GiveUpDialog({ game, session, giveUp, onClose }: Props): JSX.Element | null {
  const { assignmentId } = session;
  const { data: assignment, refusal } = useLoad(
    async () => (assignmentId ? readAssignment(assignmentId) : undefined),
    [],
  );
  if (assignmentId && !assignment && !refusal) return null;
  if (!hasTurnsLeft(session, me.value!.id))
    return (
      <Dialog title={t('play.new-game')} onClose={onClose}>
        {session.seats.some(({ playerId, seat }) => playerId === me.value!.id && session.playedOut.includes(seat)) && (
          <p>{t('play.score-stands', { over: Boolean(session.result) })}</p>
        )}
        <button class="primary" onClick={() => giveUp.run()}>
          {t('play.invite.leave')}
        </button>
        <Refusal text={giveUp.refusal} />
      </Dialog>
    );
  return (
    <Dialog title={t('play.give-up.question')} onClose={onClose}>
      <p>
        {paragraph(
          getGamePages(game.id).costOfGivingUp?.(),
          assignmentId && !previewing
            ? t('play.give-up.attempt')
            : listOwnBoards(session, me.value!.id).length > 0 && t('play.give-up.ranked'),
          assignment && describeCostToQuestions(assignment),
          listFriends(session).some(({ seat, outcome }) => !outcome && !session.playedOut.includes(seat)) &&
            t('play.give-up.friends'),
        )}
      </p>
      <button class="danger" onClick={() => giveUp.run()}>
        {t('play.give-up.yes')}
      </button>
      <Refusal text={giveUp.refusal} />
    </Dialog>
  );
}

function describeCostToQuestions({ questions, games, gamesPlayed, attemptsLeft }: Schemas['Assignment']): string {
  if (gamesPlayed >= games || !questions.some(({ when }) => when === 'after')) return '';
  return paragraph(
    t('play.give-up.needed', { games }),
    attemptsLeft !== null && attemptsLeft < games - gamesPlayed && t('play.give-up.too-few'),
  );
}
