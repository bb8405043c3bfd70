import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { holderOf, me, myClasses, newPlayer, switchTo } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useAction, useLoad } from '../common/hooks.js';
import { CodeInput, Field, Form, Refusal, Risky, Title } from '../common/parts.js';
import { setCodeKept } from './keep-code.js';
import { goTo, linkTo } from './place.js';

export function Classes(): JSX.Element {
  const teacher = me.value;
  const { data: taught = [], refusal } = useLoad(async () => (teacher ? myClasses('teacher') : []), []);

  // A newcomer is signed in only once the class is made, so that a refused name stays on the screen.
  const create = useAction(async ({ name }: Record<string, string>) => {
    const newcomer = teacher ? undefined : await newPlayer();
    const headers = newcomer && { authorization: `Bearer ${newcomer.token}` };
    goTo((await must(api.POST('/v1/classes', { body: { name: name! }, headers }))).id);
    if (newcomer) switchTo(newcomer);
  });
  const signIn = useAction(async ({ code }: Record<string, string>) => {
    const player = await holderOf(code!);
    batch(() => {
      switchTo(player);
      setCodeKept(true);
    });
  });

  return (
    <>
      <Title>{teacher ? 'My classes' : 'Teach a class'}</Title>
      {!teacher && (
        <p>Make a class, put its code on the board and set a game. Nobody needs an e-mail address or a password.</p>
      )}
      <Refusal text={refusal} />
      {taught.length > 0 && (
        <nav class="row" aria-label="Classes">
          {taught.map(({ id, name }) => (
            <a class="card door" href={linkTo(id)}>
              {name}
            </a>
          ))}
        </nav>
      )}
      <div class="columns">
        <section class="card stack">
          <h2>A new class</h2>
          <Form action={create} submit="Make the class">
            <Field label="Class name">
              <input name="name" required autocomplete="off" />
            </Field>
          </Form>
        </section>
        <section class="card stack">
          <h2>{teacher ? 'Your sign-in code' : 'Been here before?'}</h2>
          {teacher ? (
            <div class="row">
              <Risky label="Replace my code" question="Replace your sign-in code?" act={async () => setCodeKept(false)}>
                Do this if you have lost it, or if someone else has seen it. The old one stops working.
              </Risky>
            </div>
          ) : (
            <Form action={signIn} submit="Sign in">
              <Field label="Your sign-in code">
                <CodeInput />
              </Field>
            </Form>
          )}
        </section>
      </div>
    </>
  );
}
