import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toNameKey } from '../../domain/names.js';
import { me } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useAction, useLoad } from '../common/hooks.js';
import { markedUp, t } from '../common/messages.js';
import { Field, Form, Refusal, takeFocus } from '../common/parts.js';
import { checkClassCode, enterClass, hasSimilarMember, isOwnRemovedName, joinClass } from './codes.js';
import { updateTabState, tabState } from './tab-state.js';
import { readJoinedClasses } from './own-classes.js';
import { toClassQuery } from './place.js';
import { openView } from './views.js';

/** What is known of whoever is signed in: their names in class, and whether they have games to lose. */
async function readCurrentPupil(): Promise<{ names: string[]; hasPlayed: boolean }> {
  if (!me.value) return { names: [], hasPlayed: false };
  const [classes, { items }] = await Promise.all([
    readJoinedClasses(),
    must(api.GET('/v1/sessions', { params: { query: { limit: 1 } } })),
  ]);
  return { names: classes.map(({ nameInClass }) => nameInClass!), hasPlayed: items.length > 0 };
}

/** Asks who is joining, so that one pupil is one row and nobody takes over another's account. */
export function JoinClass({ code }: { code: string }): JSX.Element {
  const { data: pupil, refusal } = useLoad(readCurrentPupil, []);
  useEffect(() => () => updateTabState({ name: undefined }), []);
  /** The typed name that is almost a member's. */
  const [similarName, setSimilarName] = useState<string>();

  async function joinAs({ name = '', account, someoneElse }: Record<string, string>): Promise<void> {
    const isOwnName = pupil!.names.length
      ? pupil!.names.map(toNameKey).includes(toNameKey(name))
      : Boolean(me.value) && (await isOwnRemovedName({ code, name }));
    const isSignedIn = account === 'keep' || isOwnName;
    if (!isOwnName && !someoneElse && (await hasSimilarMember({ code, name }, !isSignedIn)))
      return setSimilarName(name);
    if (!isSignedIn) return enterClass({ code, name });
    // Joining would make a second row of a name that is on the list.
    await checkClassCode(code, name);
    await joinClass({ code, name });
    openView(toClassQuery());
  }
  const join = useAction(joinAs);
  const carryOn = useAction(joinAs);

  if (!pupil) return <Refusal text={refusal} />;
  const [known] = pupil.names;
  return (
    <>
      {known ? (
        <div class="stack">
          <button class="primary who" ref={takeFocus} onClick={() => carryOn.run({ name: known })}>
            <span>{markedUp('play.code.i-am', { name: <bdi>{known}</bdi> })}</span>
          </button>
          <Refusal text={carryOn.refusal} />
          <p>{markedUp('play.code.someone-else', { name: <bdi>{known}</bdi> })}</p>
        </div>
      ) : (
        <p>{t('play.code.ask-name')}</p>
      )}
      <Form action={join} submit={t('play.code.join')}>
        <Field label={t('play.code.name')}>
          <input
            name="name"
            ref={known ? undefined : takeFocus}
            value={tabState.value.name ?? ''}
            onInput={({ currentTarget }) => updateTabState({ name: currentTarget.value })}
            required
            autocomplete="off"
          />
        </Field>
        {similarName && similarName === tabState.value.name && (
          <div class="whose-games">
            <p role="alert">{t('play.code.similar-name')}</p>
            <label>
              <input type="checkbox" name="someoneElse" /> {t('play.code.not-me')}
            </label>
          </div>
        )}
        {!known && pupil.hasPlayed && (
          <fieldset class="whose-games">
            <legend>{markedUp('play.code.games-here', { nickname: <bdi>{me.value?.name}</bdi> })}</legend>
            {(['new', 'keep'] as const).map((account) => (
              <label>
                <input type="radio" name="account" value={account} required /> {t(`play.code.account.${account}`)}
              </label>
            ))}
          </fieldset>
        )}
      </Form>
      <p class="hint">{t('play.code.privacy')}</p>
      <hr />
    </>
  );
}
