import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newSignInCode, signOut } from '../common/account.js';
import { siteOrigins } from '../common/facts.js';
import { useAction } from '../common/hooks.js';
import { Dialog, Refusal } from '../common/parts.js';
import { noteInAddress } from './asked.js';

/** Who is signed in, and the way to hand the device on. A site does that for its own players. */
export function Who({ nickname, nameInClass }: { nickname: string; nameInClass?: string | null }): JSX.Element {
  const [leaving, setLeaving] = useState(false);
  return (
    <div class="row">
      <p class="who">
        Playing as{' '}
        <strong>
          <bdi>{nameInClass ?? nickname}</bdi>
        </strong>
        {nameInClass && nameInClass !== nickname && (
          <>
            {' '}
            (<bdi>{nickname}</bdi>)
          </>
        )}
      </p>
      {!siteOrigins && (
        <button class="quiet" onClick={() => setLeaving(true)}>
          Next pupil
        </button>
      )}
      {leaving && <HandOver onClose={() => setLeaving(false)} />}
    </div>
  );
}

function HandOver({ onClose }: { onClose: () => void }): JSX.Element {
  const [code, setCode] = useState<string>();
  const renew = useAction(async () => setCode(await newSignInCode()));
  function handOver(): void {
    noteInAddress({ session: undefined, assignment: undefined, view: undefined });
    signOut();
  }
  return (
    <Dialog title="Hand over this device" onClose={onClose}>
      <p>You need a sign-in code to come back as you. If you have a card or a code already, keep using that.</p>
      <div role="status">
        {code && (
          <p>
            Write this down. It replaces any code that you had: <strong class="code big">{code}</strong>
          </p>
        )}
      </div>
      <div class="row">
        <button class="primary" onClick={handOver}>
          Sign out
        </button>
        <button onClick={() => renew.run()}>Get a new sign-in code</button>
      </div>
      <Refusal text={renew.refusal} />
    </Dialog>
  );
}
