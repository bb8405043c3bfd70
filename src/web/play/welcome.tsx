import type { JSX } from 'preact';
import { signUp } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { CodeInput, Field, Form, Refusal, Title } from '../common/parts.js';
import { noteInAddress } from './asked.js';
import { isJoinCode, signIn } from './enter-code.js';

export function Welcome(): JSX.Element {
  const fresh = useAction(signUp);
  const enter = useAction(({ code = '' }: Record<string, string>) => {
    if (!isJoinCode(code)) return signIn(code);
    noteInAddress({ join: code });
    return signUp();
  });
  return (
    <>
      <Title>Who is playing?</Title>
      <div class="columns">
        <section class="card stack">
          <h2>I have a code</h2>
          <p>Type your sign-in code, or your class’s code if you are new.</p>
          <Form action={enter} submit="Go">
            <Field label="Code">
              <CodeInput />
            </Field>
          </Form>
        </section>
        <section class="card stack">
          <h2>I have no code</h2>
          <p>You get a nickname, and can join a class later.</p>
          <button class="primary" onClick={() => fresh.run()}>
            Play with a new nickname
          </button>
          <Refusal text={fresh.refusal} />
        </section>
      </div>
    </>
  );
}
