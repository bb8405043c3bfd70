import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { signInWithCode, switchPlayer } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { CodeInput, Field, Form } from '../common/parts.js';
import { setCodeKept } from './keep-code.js';

export function SignIn(): JSX.Element {
  const signIn = useAction(async ({ code }: Record<string, string>) => {
    const player = await signInWithCode(code!);
    batch(() => {
      switchPlayer(player);
      setCodeKept(true);
    });
  });
  return (
    <section class="card stack">
      <h2>{t('teach.sign-in.title')}</h2>
      <Form action={signIn} submit={t('teach.sign-in.go')}>
        <Field label={t('teach.sign-in.code')}>
          <CodeInput />
        </Field>
      </Form>
    </section>
  );
}
