import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signOut } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { siteOrigins } from '../common/page-config.js';
import { lazy } from '../common/lazy.js';
import { bold, markedUp, t } from '../common/messages.js';
import { Dialog } from '../common/parts.js';
import { tabState } from './tab-state.js';
import { claimAddress } from './place.js';

const CodeTroubles = lazy(async () => (await import('./lazy-views.js')).CodeTroubles);

interface Props {
  nickname: string;
  /** Unset until they are known. */
  classes?: Schemas['Class'][];
}

/** Who is signed in, and the way to hand the device on. A site does that for its own players. */
export function Who({ nickname, classes }: Props): JSX.Element {
  const nameInClass = classes?.[0]?.nameInClass;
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
          {t('play.hand-over.next')}
        </button>
      )}
      {leaving && <HandOver classes={classes} onClose={() => setLeaving(false)} />}
    </div>
  );
}

function HandOver({ classes, onClose }: Pick<Props, 'classes'> & { onClose: () => void }): JSX.Element {
  const { signInCode } = tabState.value;
  function handOver(): void {
    claimAddress(undefined);
    signOut();
  }
  return (
    <Dialog title={t('play.hand-over.title')} onClose={onClose}>
      <p>
        {signInCode
          ? markedUp('play.sign-in.code', { code: <strong class="code big">{signInCode}</strong> })
          : t('play.hand-over.about')}
      </p>
      <button class="primary" onClick={handOver}>
        {t('play.hand-over.sign-out')}
      </button>
      {classes && <CodeTroubles classes={classes} />}
    </Dialog>
  );
}
