import type { JSX } from 'preact';
import { useAction } from '../common/hooks.js';
import { markedUp, worded } from '../common/messages.js';
import { Refusal } from '../common/parts.js';

export function Invitation({ code, invite }: { code?: string | null; invite: () => Promise<unknown> }): JSX.Element {
  const action = useAction(invite);
  return (
    <div class="card centred">
      <div role="status">
        {code && <p>{markedUp('play.invite.how', { code: <strong class="code big">{code}</strong> })}</p>}
      </div>
      {!code && (
        <button class="primary" onClick={() => action.run()}>
          {worded('play.invite.ask')}
        </button>
      )}
      <Refusal text={action.refusal} />
    </div>
  );
}
