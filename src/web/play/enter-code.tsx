import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { holderOf, me, myClasses, newPlayer, switchTo } from '../common/account.js';
import { api, must, OddsboxError, type Schemas } from '../common/api.js';
import { siteOrigins } from '../common/facts.js';
import { useAction } from '../common/hooks.js';
import { markedUp, worded } from '../common/messages.js';
import { CodeInput, Field, Form, Refusal, takeFocus, Title } from '../common/parts.js';
import { asked, noteInAddress, type Go } from './asked.js';
import { addressFor, intoClass, intoGame, lastShownTo } from './place.js';

/** A join code has ten letters and digits, and a sign-in code fifteen. Only the first may enter the address. */
export const isJoinCode = (code: string): boolean => code.replace(/[^\p{L}\p{N}]/gu, '').length === 10;

export async function signIn(code: string): Promise<void> {
  handTo(await holderOf(code).catch(reworded(401, worded('play.code.wrong'))));
}

function handTo(pupil: Schemas['SignedIn']): void {
  addressFor(pupil.id);
  noteInAddress(intoClass());
  switchTo(pupil);
}

const reworded =
  (status: number, detail: string) =>
  (error: unknown): never => {
    throw error instanceof OddsboxError && error.status === status ? Object.assign(error, { message: detail }) : error;
  };

const joinClass = (body: { code: string; name?: string }, token?: string): Promise<unknown> =>
  must(api.POST('/v1/classes/join', { body, headers: token ? { authorization: `Bearer ${token}` } : {} })).catch(
    reworded(404, worded('play.code.unknown')),
  );

const checkClassCode = (code: string): Promise<unknown> =>
  must(api.POST('/v1/classes/check-code', { body: { code } })).catch(reworded(404, worded('play.code.unknown')));

/** One field for every code, since a pupil need not know which kind they hold. */
export function EnterCode({ go, heading }: { go: Go; heading?: 'h2' }): JSX.Element {
  // Set once the code is taken for a class's. `known` is the name in class of whoever is signed in.
  const [joining, setJoining] = useState<{ code: string; known?: string | null }>();
  const known = joining?.known;

  const enter = useAction(async ({ code = '', name, link }: Record<string, string | undefined>) => {
    const player = me.value!;
    // A link never signs anyone in.
    if (!isJoinCode(code) && !siteOrigins && !link) {
      await signIn(code);
      // Another player gets a lobby of their own.
      return me.value?.id === player.id && go(intoClass());
    }
    const { data: session, error, response } = await api.POST('/v1/sessions/join', { body: { code } });
    if (session) {
      // A host's code comes back with each reload, even once the frame has gone on to another game.
      const later = link && session.result ? lastShownTo(player.id) : undefined;
      return go(intoGame(session.game, later ?? session.id));
    }
    if (response.status !== 404) throw new OddsboxError(response, error);
    await checkClassCode(code);
    // A site has named its players already.
    if (name === undefined && !siteOrigins) {
      noteInAddress({ join: code });
      return setJoining({ code, known: (await myClasses('member'))[0]?.nameInClass });
    }
    // Another name on a shared device is another pupil, who must not take over this one's account.
    const isOther = known && known.localeCompare(name!.trim(), 'en', { sensitivity: 'base' });
    const newcomer = isOther ? await newPlayer() : undefined;
    await joinClass({ code, name }, newcomer?.token);
    if (newcomer) handTo(newcomer);
    else go(intoClass());
  });

  const carryOn = useAction(async () => {
    await joinClass({ code: joining!.code, name: known! });
    go(intoClass());
  });

  useEffect(() => {
    if (asked('join')) enter.run({ code: asked('join'), link: 'yes' });
  }, []);

  return (
    <section class="card stack narrow">
      <Title as={heading}>{joining ? worded('play.code.join-title') : worded('play.enter-code')}</Title>
      {!joining && <p>{siteOrigins ? worded('play.code.kinds-on-site') : worded('play.code.kinds')}</p>}
      {joining && !known && <p>{worded('play.code.ask-name')}</p>}
      {known && (
        <div class="stack">
          <button class="primary who" ref={takeFocus} onClick={() => carryOn.run()}>
            <span>{markedUp('play.code.i-am', { name: <bdi>{known}</bdi> })}</span>
          </button>
          <Refusal text={carryOn.refusal} />
          <p>{markedUp('play.code.someone-else', { name: <bdi>{known}</bdi> })}</p>
        </div>
      )}
      <Form action={enter} submit={joining ? worded('play.code.join') : worded('play.code.go')}>
        <Field label={worded('play.code.label')}>
          <CodeInput value={asked('join')} />
        </Field>
        {joining && (
          <Field label={worded('play.code.name')}>
            <input name="name" ref={known ? undefined : takeFocus} required autocomplete="off" />
          </Field>
        )}
      </Form>
      {joining && <p class="hint">{worded('play.code.privacy')}</p>}
    </section>
  );
}
