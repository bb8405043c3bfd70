import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../common/hooks.js';
import { t, type PageMessageId } from '../common/messages.js';
import { Dialog, Refusal } from '../common/parts.js';

/** The deeds that the catalogue has a question for. */
type Deed<Id = PageMessageId> = Id extends `teach.risky.${infer Name}.question` ? Name : never;

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ deed, act }: { deed: Deed; act: () => Promise<unknown> }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const action = useAction(() => act().then(() => setAsking(false)));
  return (
    <>
      <button type="button" class="quiet danger" onClick={() => setAsking(true)}>
        {t(`teach.risky.${deed}.button`)}
      </button>
      {asking && (
        <Dialog title={t(`teach.risky.${deed}.question`)} onClose={() => setAsking(false)}>
          <p>{t(`teach.risky.${deed}.warning`)}</p>
          <button type="button" class="danger" aria-busy={action.busy} onClick={() => action.run()}>
            {t(`teach.risky.${deed}.yes`)}
          </button>
          <Refusal text={action.refusal} />
        </Dialog>
      )}
    </>
  );
}
