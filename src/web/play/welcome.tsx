import type { JSX } from 'preact';
import { signUp } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { CodeInput, Field, Form, Refusal, Title } from '../common/parts.js';
import { noteInAddress } from './asked.js';
import { isJoinCode, signIn } from './enter-code.js';
import { addressFor } from './place.js';

export function Welcome(): JSX.Element {
  const fresh = useAction(signUp);
  const enter = useAction(({ code = '' }: Record<string, string>) => {
    if (!isJoinCode(code)) return signIn(code);
    // Only a player may try a code. The next screen does, and refuses a wrong one at once.
    addressFor(undefined);
    noteInAddress({ join: code });
    return signUp();
  });
  return (
    <>
      <Title>{worded('play.welcome.title')}</Title>
      <div class="columns">
        <section class="card stack">
          <h2>{worded('play.welcome.code')}</h2>
          <p>{worded('play.welcome.code-about')}</p>
          <Form action={enter} submit={worded('play.code.go')}>
            <Field label={worded('play.code.label')}>
              <CodeInput />
            </Field>
          </Form>
        </section>
        <section class="card stack">
          <h2>{worded('play.welcome.no-code')}</h2>
          <p>{worded('play.welcome.no-code-about')}</p>
          <button class="primary" onClick={() => fresh.run()}>
            {worded('play.welcome.start')}
          </button>
          <Refusal text={fresh.refusal} />
        </section>
      </div>
    </>
  );
}
