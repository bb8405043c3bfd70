import type { JSX } from 'preact';
import { useAction } from '../common/hooks.js';
import { Refusal } from '../common/parts.js';

export function Invitation({ code, invite }: { code?: string | null; invite: () => Promise<unknown> }): JSX.Element {
  const action = useAction(invite);
  return (
    <div class="card centred">
      <div role="status">
        {code && (
          <p>
            Your friend chooses “Enter a code” and types <strong class="code big">{code}</strong> The game starts when
            they do.
          </p>
        )}
      </div>
      {!code && (
        <button class="primary" onClick={() => action.run()}>
          Get a code for your friend
        </button>
      )}
      <Refusal text={action.refusal} />
    </div>
  );
}
