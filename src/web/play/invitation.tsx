import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { markedUp, t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';

interface Props {
  session?: Schemas['Session'];
  invite: () => Promise<unknown>;
  leave: () => void;
}

/** Shown while a seat is open. */
export function FriendInvitation({ session, invite, leave }: Props): JSX.Element {
  const action = useAction(invite);
  const how = session && (
    <p>{markedUp('play.invite.how', { code: <strong class="code big">{session.joinCode}</strong> })}</p>
  );
  return (
    <div class="card centred">
      <div role="status">{session?.rematchOf ? <p>{t('play.rematch.waiting')}</p> : how}</div>
      {session?.rematchOf && (
        <details>
          <summary>{t('play.rematch.gone')}</summary>
          {how}
        </details>
      )}
      {session ? (
        <button key="leave" class="quiet" onClick={() => leave()}>
          {t('play.invite.leave')}
        </button>
      ) : (
        <button key="invite" class="primary" onClick={() => action.run()}>
          {t('play.invite.ask')}
        </button>
      )}
      <Refusal text={action.refusal} />
    </div>
  );
}
