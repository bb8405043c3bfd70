import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newSignInCode, signOut } from '../common/account.js';
import { siteOrigins } from '../common/facts.js';
import { useAction } from '../common/hooks.js';
import { bold, markedUp, worded } from '../common/messages.js';
import { Dialog, Refusal } from '../common/parts.js';
import { addressFor } from './place.js';

/** Who is signed in, and the way to hand the device on. A site does that for its own players. */
export function Who({ nickname, nameInClass }: { nickname: string; nameInClass?: string | null }): JSX.Element {
  const [leaving, setLeaving] = useState(false);
  return (
    <div class="row">
      <p class="who">
        {nameInClass && nameInClass !== nickname
          ? markedUp('play.who.both-names', {
              b: bold,
              name: <bdi>{nameInClass}</bdi>,
              nickname: <bdi>{nickname}</bdi>,
            })
          : markedUp('play.who.name', { b: bold, name: <bdi>{nickname}</bdi> })}
      </p>
      {!siteOrigins && (
        <button class="quiet" onClick={() => setLeaving(true)}>
          {worded('play.hand-over.next')}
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
    addressFor(undefined);
    signOut();
  }
  return (
    <Dialog title={worded('play.hand-over.title')} onClose={onClose}>
      <p>{worded('play.hand-over.about')}</p>
      <div role="status">
        {code && <p>{markedUp('play.hand-over.code', { code: <strong class="code big">{code}</strong> })}</p>}
      </div>
      <div class="row">
        <button class="primary" onClick={handOver}>
          {worded('play.hand-over.sign-out')}
        </button>
        <button onClick={() => renew.run()}>{worded('play.hand-over.renew')}</button>
      </div>
      <Refusal text={renew.refusal} />
    </Dialog>
  );
}
