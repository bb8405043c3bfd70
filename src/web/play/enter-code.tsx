import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { newPlayer, signIn, switchTo } from '../common/account.js';
import { api, must, OddsboxError } from '../common/api.js';
import { siteOrigins } from '../common/facts.js';
import { useAction } from '../common/hooks.js';
import { CodeInput, Field, Form, Refusal } from '../common/parts.js';
import { asked, noteInAddress, type Go } from './asked.js';

/** A join code has ten letters and digits, and a sign-in code fifteen. */
const isSignInCode = (code: string): boolean => code.replace(/[^\p{L}\p{N}]/gu, '').length > 12;

/** One field for every code, since a pupil need not know which kind they hold. */
export function EnterCode({ go }: { go: Go }): JSX.Element {
  const [needsName, setNeedsName] = useState(false);
  const [taken, setTaken] = useState<{ code: string; name: string; by: string }>();

  const enter = useAction(async ({ code = '', name }: Record<string, string>) => {
    if (isSignInCode(code) && !siteOrigins) {
      await signIn(code);
      return go({ view: 'classes', session: undefined });
    }
    const { data: session, error, response } = await api.POST('/v1/sessions/join', { body: { code } });
    if (session) return go({ game: session.game, session: session.id, assignment: session.assignmentId ?? undefined });
    if (response.status !== 404) throw new OddsboxError(response, error);
    // A site has named its players already.
    if (name === undefined && !siteOrigins) return setNeedsName(true);
    const { nameInClass } = await must(api.POST('/v1/classes/join', { body: { code, name } }));
    const isOther = name && nameInClass && nameInClass.localeCompare(name.trim(), 'en', { sensitivity: 'base' });
    if (isOther) setTaken({ code, name, by: nameInClass });
    else go({ view: 'classes' });
  });

  const joinAfresh = useAction(async () => {
    const pupil = await newPlayer();
    const headers = { authorization: `Bearer ${pupil.token}` };
    await must(api.POST('/v1/classes/join', { body: { code: taken!.code, name: taken!.name }, headers }));
    noteInAddress({ view: 'classes', join: undefined, session: undefined });
    switchTo(pupil);
  });

  useEffect(() => {
    if (asked('join')) enter.run({ code: asked('join')! });
  }, []);

  if (taken) {
    return (
      <section class="card stack narrow">
        <h1>Who are you?</h1>
        <p role="alert">
          This device is signed in as <bdi>{taken.by}</bdi>, who is already in this class.
        </p>
        <div class="row">
          <button class="primary" onClick={() => joinAfresh.run()}>
            I am <bdi>{taken.name}</bdi>, and new
          </button>
          <button onClick={() => go({ view: 'classes' })}>
            I am <bdi>{taken.by}</bdi>
          </button>
        </div>
        <Refusal text={joinAfresh.refusal} />
      </section>
    );
  }
  return (
    <section class="card stack narrow">
      <h1>{needsName ? 'Join your class' : 'Enter a code'}</h1>
      <p>It can be your class’s code, a friend’s game code{siteOrigins ? '' : ' or the sign-in code on your card'}.</p>
      <Form action={enter} submit={needsName ? 'Join' : 'Go'}>
        <Field label="Code">
          <CodeInput value={asked('join')} />
        </Field>
        {needsName && <NameField />}
      </Form>
      {needsName && (
        <p class="hint">Only your teacher and your class will see your name. Everyone else sees your nickname.</p>
      )}
    </section>
  );
}

const focus = (input: HTMLInputElement | null): void => input?.focus();

const NameField = (): JSX.Element => (
  <Field label="Your name">
    <input name="name" ref={focus} autocomplete="off" />
  </Field>
);
