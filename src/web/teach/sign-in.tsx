import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { holderOf, switchTo } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { CodeInput, Field, Form } from '../common/parts.js';
import { setCodeKept } from './keep-code.js';

export function SignIn(): JSX.Element {
  const signIn = useAction(async ({ code }: Record<string, string>) => {
    const player = await holderOf(code!);
    batch(() => {
      switchTo(player);
      setCodeKept(true);
    });
  });
  return (
    <section class="card stack">
      <h2>{worded('teach.sign-in.title')}</h2>
      <Form action={signIn} submit={worded('teach.sign-in.go')}>
        <Field label={worded('teach.sign-in.code')}>
          <CodeInput />
        </Field>
      </Form>
    </section>
  );
}
