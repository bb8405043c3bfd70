import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me, replaceSignInCode } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { bold, markedUp, t } from '../common/messages.js';
import { catchFocus, Refusal, Title } from '../common/parts.js';
import { recall, remember } from '../common/storage.js';

const KEY = 'oddsbox-teacher-with-code';
const teacherWithCode = signal(recall(KEY));
addEventListener('storage', () => (teacherWithCode.value = recall(KEY)));

export const hasKeptCode = (): boolean => teacherWithCode.value === me.value?.id;

export function setCodeKept(kept: boolean): void {
  teacherWithCode.value = kept ? me.value!.id : undefined;
  remember(KEY, teacherWithCode.value);
}

/** Ends the old code and its sign-ins at once. The new one is not shown until the teacher asks, as a projector may be on. */
export async function replaceCode(): Promise<void> {
  await replaceSignInCode();
  setCodeKept(false);
}

/** Stands before everything else until the teacher has a way back in. */
export function KeepCode(): JSX.Element {
  const [code, setCode] = useState<string>();
  // Only on a click: a reload or a second tab would otherwise replace a code that has just been written down.
  const make = useAction(async () => setCode(await replaceSignInCode()));
  // The second half of a double click on "Show my code" must not put the code away.
  return (
    <section class="card stack narrow">
      <Title>{t('teach.keep-code.title')}</Title>
      <p>{markedUp('teach.keep-code.about', { b: bold })}</p>
      {code ? (
        <>
          <p class="code big centred" ref={catchFocus} tabIndex={-1}>
            {code}
          </p>
          <button class="primary" onClick={({ detail }) => detail < 2 && setCodeKept(true)}>
            {t('teach.keep-code.written')}
          </button>
        </>
      ) : (
        <button class="primary" onClick={() => make.run()}>
          {t('teach.keep-code.show')}
        </button>
      )}
      <Refusal text={make.refusal} />
    </section>
  );
}
