import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { me, signUp } from '../common/account.js';
import { api, ignoreNotFound, OddsboxError } from '../common/api.js';
import { siteOrigins } from '../common/page-config.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { CodeInput, Field, Form, Title } from '../common/parts.js';
import { queryParam, setQueryParams } from './query-params.js';
import { checkClassCode, isJoinCode, joinClass, signIn } from './codes.js';
import { JoinClass } from './join-class.js';
import { claimAddress, toClassQuery, toGameQuery, findLastShownSession } from './place.js';
import { openView } from './views.js';

/** One field for every code, since a pupil need not know which kind they hold. Nobody need be signed in. */
export function EnterCode({ heading }: { heading?: 'h2' }): JSX.Element {
  const [classCode, setClassCode] = useState<string>();

  function askName(code: string): void {
    setQueryParams({ join: code });
    setClassCode(code);
  }

  async function tryAsNobody(code: string): Promise<void> {
    claimAddress(undefined);
    if (await checkClassCode(code).then(() => true, ignoreNotFound)) return askName(code);
    // It may be a game's, which only a player may try. Their lobby does, and refuses a wrong one at once.
    setQueryParams({ join: code });
    await signUp();
  }

  const enter = useAction(async ({ code = '', link }: Record<string, string | undefined>) => {
    const player = me.value;
    // A link never signs anyone in.
    if (!isJoinCode(code) && !siteOrigins && !link) {
      await signIn(code);
      // Another player gets a lobby of their own.
      return me.value?.id === player?.id && openView(toClassQuery());
    }
    if (!player) return tryAsNobody(code);
    const { data: session, error, response } = await api.POST('/v1/sessions/join', { body: { code } });
    if (session) {
      // A host's code comes back with each reload, even once the frame has gone on to another game.
      const later = link && session.result ? findLastShownSession(player.id) : undefined;
      return openView(toGameQuery(session.game, later ?? session.id));
    }
    if (response.status !== 404) throw new OddsboxError(response, error);
    await checkClassCode(code);
    if (!siteOrigins) return askName(code);
    // A site has named its players already.
    await joinClass({ code });
    openView(toClassQuery());
  });

  useEffect(() => {
    if (queryParam('join')) enter.run({ code: queryParam('join'), link: 'yes' });
  }, []);

  return (
    <section class="card stack narrow">
      <Title as={heading}>{classCode ? t('play.code.join-title') : t('play.enter-code')}</Title>
      {classCode && <JoinClass key={classCode} code={classCode} />}
      <p>{t(classCode ? 'play.code.have-card' : siteOrigins ? 'play.code.kinds-on-site' : 'play.code.kinds')}</p>
      <Form action={enter} submit={t('play.code.go')}>
        <Field label={t('play.code.label')}>
          <CodeInput key={classCode} value={classCode ? undefined : queryParam('join')} />
        </Field>
      </Form>
    </section>
  );
}
