import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { holderOf, me, myClasses, newPlayer, switchTo } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useAction, useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { CodeInput, Field, Form, Refusal, Title } from '../common/parts.js';
import { setCodeKept } from './keep-code.js';
import { goTo, linkTo } from './place.js';
import { Risky } from './risky.js';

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
      <Title>{teacher ? worded('teach.classes.mine') : worded('teach.title')}</Title>
      {!teacher && <p>{worded('teach.about')}</p>}
      <Refusal text={refusal} />
      {taught.length > 0 && (
        <nav class="row" aria-label={worded('teach.classes.list')}>
          {taught.map(({ id, name }) => (
            <a class="card door" href={linkTo(id)}>
              {name}
            </a>
          ))}
        </nav>
      )}
      <div class="columns">
        <section class="card stack">
          <h2>{worded('teach.classes.new')}</h2>
          <Form action={create} submit={worded('teach.classes.make')}>
            <Field label={worded('teach.class.name')}>
              <input name="name" required autocomplete="off" />
            </Field>
          </Form>
        </section>
        <section class="card stack">
          <h2>{teacher ? worded('teach.sign-in.code') : worded('teach.sign-in.title')}</h2>
          {teacher ? (
            <div class="row">
              <Risky deed="replace-own-code" act={async () => setCodeKept(false)} />
            </div>
          ) : (
            <Form action={signIn} submit={worded('teach.sign-in.go')}>
              <Field label={worded('teach.sign-in.code')}>
                <CodeInput />
              </Field>
            </Form>
          )}
        </section>
      </div>
    </>
  );
}
