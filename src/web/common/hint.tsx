import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from './hooks.js';
import { worded } from './messages.js';
import { Refusal } from './parts.js';

/** A hint lasts until `position` changes. */
export function Hint({ ask, position }: { ask: () => Promise<string>; position: string }): JSX.Element {
  const [hint, setHint] = useState({ position, text: '' });
  const action = useAction(async () => setHint({ position, text: await ask() }));
  return (
    <div class="advice">
      <button onClick={() => action.run()}>{worded('page.hint')}</button>
      <p role="status">{hint.position === position && hint.text}</p>
      <Refusal text={action.refusal} />
    </div>
  );
}
