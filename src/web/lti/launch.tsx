import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { me, signOut } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useCurrency } from '../common/currency.js';
import { framed } from '../common/page-config.js';
import { useLoad } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { bold, markedUp, t } from '../common/messages.js';
import { TopBar } from '../common/page.js';
import { Refusal, takeFocus } from '../common/parts.js';
import { ownName } from '../common/words.js';
import { queryParam } from '../play/query-params.js';
import { Notice } from './notice.js';
import { leavePreview } from './preview.js';
import type { Launched } from './visit.js';

const Pupil = lazy(async () => (await import('./pupil.js')).Pupil);
const Previewed = lazy(async () => (await import('../play/preview.js')).Previewed);
const Teacher = lazy(async () => (await import('./teacher.js')).Teacher);
const Picker = lazy(async () => (await import('./picker.js')).Picker);

/** What a platform's link opens, by who followed it. */
export function Launch({ arrive }: { arrive: () => Promise<Launched | undefined> }): JSX.Element {
  const { data, refusal } = useLoad(async () => ({ launched: await arrive() }), []);
  if (refusal) {
    return (
      <Notice title={t('launch.visit.refused')}>
        <Refusal text={refusal} />
      </Notice>
    );
  }
  if (!data) return <Notice />;
  const { launched } = data;
  if (!launched || !me.value) {
    return (
      <Notice title={t('launch.visit.ended')}>
        <p>{t('launch.visit.open-again')}</p>
      </Notice>
    );
  }
  const plays = launched.role === 'pupil' || queryParam('view') === 'preview';
  return (
    <>
      <TopBar home={false}>
        <LaunchedUser {...launched} />
      </TopBar>
      <main class={plays ? 'stack play' : 'stack'}>
        <LaunchedView {...launched} />
      </main>
    </>
  );
}

function LaunchedView({ role, deepLinking, practice, assignmentId, notice }: Launched): JSX.Element {
  if (role === 'pupil') return <Pupil assignmentId={assignmentId!} />;
  if (!practice && queryParam('view') !== 'preview') {
    if (deepLinking) return <Picker {...deepLinking} />;
    return <Teacher id={assignmentId!} notice={notice} />;
  }
  return (
    <>
      <div class="row spread">
        <p>{practice ? t('launch.visit.guest') : t('play.preview.banner')}</p>
        {!practice && (
          <button ref={takeFocus} onClick={leavePreview}>
            {t('launch.visit.leave-preview')}
          </button>
        )}
      </div>
      <Previewed />
    </>
  );
}

/** A frame goes when its user signs out of the platform. A window of its own stays, and so needs a way out. */
function LaunchedUser({ id: playerId, classId: id, role, name: nickname }: Launched): JSX.Element {
  const { data: schoolClass } = useLoad(
    async () => (id ? must(api.GET('/v1/classes/{id}', { params: { path: { id } } })) : undefined),
    [],
  );
  const name = <bdi>{schoolClass?.nameInClass ?? nickname}</bdi>;
  useCurrency('class', schoolClass?.currency);
  useLayoutEffect(
    () => void (schoolClass?.nameInClass && (ownName.value = { playerId, name: schoolClass.nameInClass })),
    [schoolClass],
  );
  return (
    <div class="row">
      {role === 'pupil' ? (
        <p class="who">{markedUp('play.who.name', { b: bold, name })}</p>
      ) : (
        schoolClass && (
          <p class="who">
            <bdi>{schoolClass.name}</bdi>
          </p>
        )
      )}
      {!framed && (
        <button class="quiet" onClick={signOut}>
          {t('launch.visit.sign-out')}
        </button>
      )}
    </div>
  );
}
