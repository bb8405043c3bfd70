import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { replaceSignInCode } from '../common/account.js';
import { api, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { markedUp, t } from '../common/messages.js';
import { catchFocus, moveFocus, Refusal } from '../common/parts.js';
import { updateTabState } from './tab-state.js';

const CodeToKeep = ({ code }: { code: string }): JSX.Element => (
  <p>{markedUp('play.sign-in.code', { code: <strong class="code big">{code}</strong> })}</p>
);

/** It stays above whatever a new pupil does, so that no lesson waits for a pen. */
export function FirstCode({ code }: { code: string }): JSX.Element {
  function putAway(): void {
    updateTabState({ signInCode: undefined });
    moveFocus(document.querySelector<HTMLElement>('h1'));
  }
  return (
    <section class="card centred">
      <CodeToKeep code={code} />
      <button onClick={putAway}>{t('play.sign-in.kept')}</button>
    </section>
  );
}

/** For a pupil whose code is lost, or known to someone else. */
export function CodeTroubles({ classes }: { classes: Schemas['Class'][] }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState<string>();
  const [alone, setAlone] = useState(false);
  const renew = useAction(async () => {
    setCode(await replaceSignInCode());
    setAsking(false);
    updateTabState({ signInCode: undefined });
  });
  const signOutOthers = useAction(async () => {
    await must(api.POST('/v1/players/me/sign-out-others'));
    setAlone(true);
  });
  const own = classes.filter(({ belongs }) => belongs);
  return (
    <>
      {own.length > 0 && <p>{t('play.sign-in.ask-teacher')}</p>}
      {asking ? (
        <div key="question" class="stack">
          <p>
            <strong>{t('play.sign-in.renew-question')}</strong>
          </p>
          <div class="row">
            <button ref={catchFocus} onClick={() => setAsking(false)}>
              {t('play.sign-in.renew-no')}
            </button>
            <button class="danger" onClick={({ detail }) => detail > 1 || renew.run()}>
              {t('play.sign-in.renew-yes')}
            </button>
          </div>
        </div>
      ) : (
        <div key="choices" class="row">
          {!own.some(({ lockNames }) => lockNames) && (
            <button ref={catchFocus} onClick={() => setAsking(true)}>
              {t('play.sign-in.renew')}
            </button>
          )}
          <button onClick={() => signOutOthers.run()}>{t('play.sign-in.sign-out-others')}</button>
        </div>
      )}
      <div role="status">
        {code && <CodeToKeep code={code} />}
        {alone && <p>{t('play.sign-in.others-signed-out')}</p>}
      </div>
      <Refusal text={renew.refusal ?? signOutOthers.refusal} />
    </>
  );
}
