import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { refreshName } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { Connection } from '../common/connection.js';
import { useCurrency } from '../common/currency.js';
import { framed, siteOrigins } from '../common/page-config.js';
import { useEvery, useLoad } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { TopBar } from '../common/page.js';
import { Refusal } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { visitCount } from '../common/router.js';
import { queryParam, bare } from './query-params.js';
import { Game } from './game.js';
import { tabState } from './tab-state.js';
import { loadClasses } from './own-classes.js';
import { claimAddress, getGivenFields, isFixed } from './place.js';
import { canBuildStrategy, openGameView, openView } from './views.js';
import { Who } from './who.js';

const Classes = lazy(async () => (await import('./lazy-views.js')).Classes);
const EnterCode = lazy(async () => (await import('./lazy-views.js')).EnterCode);
const FirstCode = lazy(async () => (await import('./lazy-views.js')).FirstCode);
const MyProgress = lazy(async () => (await import('./lazy-views.js')).MyProgress);
const Experiments = lazy(async () => (await import('./experiments.js')).Experiments);
const Daily = lazy(async () => (await import('./daily/daily.js')).Daily);
const Matches = lazy(async () => (await import('./tournament/matches.js')).Matches);

const VIEWS = ['daily', 'code', 'classes', 'progress', 'experiment', 'strategy', 'workshop', 'match'] as const;
/** Those that a frame with no top bar can show. */
const BARE_VIEWS = ['experiment', 'daily', 'match'];

/** All that a signed-in player can reach. The address says which part is shown. */
export function Lobby({ player }: { player: Schemas['Player'] }): JSX.Element {
  const firstVisit = useRef(visitCount.peek()).current;
  const visit = visitCount.value - firstVisit;
  const view = useMemo(() => {
    claimAddress(player.id);
    return queryParam('join')
      ? 'code'
      : VIEWS.find((view) => (!bare || BARE_VIEWS.includes(view)) && view === queryParam('view'));
  }, [visit]);
  const games = useGames();
  const classes = useLoad(loadClasses, []);
  const joined = classes.data?.joined ?? [];
  useCurrency('class', joined[0]?.currency);
  const hiddenBy = classes.data?.theoryHiddenBy;
  const showsTheory = Boolean(classes.data) && hiddenBy === undefined;
  const isExperimenting = view === 'experiment' || view === 'strategy' || view === 'workshop';
  useEffect(() => void (canBuildStrategy.value = showsTheory && !bare), [showsTheory]);
  // A teacher may rename a pupil, move them up, archive their class or hide the theory.
  const inClass = useRef(false);
  inClass.current = joined.length > 0 || view === 'classes';
  useEvery(10_000, () => {
    if (!inClass.current) return;
    classes.reload();
    void refreshName();
  });
  const { playerId, signInCode } = tabState.value;
  useEffect(() => void (visit && classes.reload()), [visit]);

  const playing = !view && !queryParam('assignment') && queryParam('game');
  const tab = (label: string, current: boolean, open: () => void): JSX.Element => (
    <button class="choice" aria-pressed={current} onClick={() => current || open()}>
      {label}
    </button>
  );
  const viewTab = (label: string, own: typeof view): JSX.Element =>
    tab(label, view === own, () => openView({ view: own }));

  return (
    <>
      {bare ? (
        <Connection />
      ) : (
        <TopBar home={!framed}>
          <nav class="row tabs" aria-label={t('play.activities')}>
            {isFixed()
              ? viewTab(t('page.game'), undefined)
              : games.data?.map(({ id, name }) => tab(name, playing === id, () => openGameView(id)))}
            {getGivenFields().view === 'daily' && viewTab(t('play.daily.title'), 'daily')}
            {tab(t('play.experiment.title'), isExperimenting, () => openView({ view: 'experiment' }))}
            {joined.length > 0 && viewTab(t('play.class.title'), 'classes')}
            {viewTab(t('play.progress.title'), 'progress')}
            {viewTab(t('play.enter-code'), 'code')}
          </nav>
          <Who nickname={player.name} classes={classes.data?.joined} />
        </TopBar>
      )}
      <main class="stack play">
        <Refusal text={games.refusal ?? classes.refusal} />
        {signInCode && playerId === player.id && <FirstCode code={signInCode} />}
        {(joined.length > 0 || siteOrigins || view === 'match') && <Matches />}
        {view === 'daily' && games.data && <Daily games={games.data} />}
        {view === 'code' && <EnterCode key={visit} />}
        {view === 'classes' && games.data && classes.data && <Classes games={games.data} classes={joined} />}
        {view === 'progress' && games.data && classes.data && <MyProgress games={games.data} classes={joined} />}
        {isExperimenting && classes.data && games.data && (
          <Experiments games={games.data} view={view} hiddenBy={hiddenBy} onView={(view) => openView({ view })} />
        )}
        {!view && games.data && <Game key={visit} games={games.data} classes={joined} arriving={!visit} />}
      </main>
    </>
  );
}
