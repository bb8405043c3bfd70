import type { JSX } from 'preact';
import { signIn, signUp } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { CodeInput, Field, Form, Refusal } from '../common/parts.js';

export function Welcome(): JSX.Element {
  const fresh = useAction(signUp);
  const back = useAction(({ code }: Record<string, string>) => signIn(code!));
  return (
    <>
      <h1>Who is playing?</h1>
      <div class="columns">
        <section class="card stack">
          <h2>I have a sign-in code</h2>
          <Form action={back} submit="Sign in">
            <Field label="Sign-in code">
              <CodeInput />
            </Field>
          </Form>
        </section>
        <section class="card stack">
          <h2>I am new</h2>
          <p>You get a nickname, and can join your class next.</p>
          <button class="primary" onClick={() => fresh.run()}>
            Play with a new nickname
          </button>
          <Refusal text={fresh.refusal} />
        </section>
      </div>
    </>
  );
}
