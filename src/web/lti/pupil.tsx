import type { JSX } from 'preact';
import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { Refusal, takeFocus, WaitingTitle } from '../common/parts.js';
import { readAssignment, useGames } from '../common/reads.js';
import { queryParam, setQueryParams } from '../play/query-params.js';
import { openGame } from '../play/game.js';
import { isHidingTheory } from '../play/hidden-theory.js';
import { PupilPath } from '../play/path/pupil-path.js';
import { Matches } from '../play/tournament/matches.js';
import { scrollCourseToTop } from './platform.js';

const Experiments = lazy(async () => (await import('../play/experiments.js')).Experiments);

const VIEWS = ['experiment', 'strategy', 'workshop'] as const;
type View = (typeof VIEWS)[number];

const findView = (): View | undefined => VIEWS.find((view) => view === queryParam('view'));

function showView(view?: View): void {
  setQueryParams({ view });
  scrollCourseToTop();
}

/** The link's assignment, the lab and the pupil's matches. The course leads to the other assignments. */
export const Pupil = ({ assignmentId }: { assignmentId: string }): JSX.Element => (
  <>
    <Matches />
    {queryParam('view') !== 'match' &&
      (findView() ? <PupilExperiment assignmentId={assignmentId} /> : <PupilAssignment />)}
  </>
);

/** Building a strategy shows exact means, so it is not offered while this link hides the theory. */
const offerExperiment = (assignment: Schemas['Assignment']): JSX.Element => (
  <div class="row centred">
    <button onClick={() => showView('experiment')}>{t('play.experiment.title')}</button>
    {!isHidingTheory(assignment) && <button onClick={() => showView('strategy')}>{t('play.strategy.title')}</button>}
  </div>
);

function PupilAssignment(): JSX.Element {
  const { data: games, refusal: noGames } = useGames();
  const { data, refusal = noGames } = useLoad(async () => games && openGame(games, me.peek()!.id, false), [!games]);
  if (games && data !== 'outside-class' && data?.assignment) {
    return (
      <PupilPath
        {...data}
        assignment={data.assignment}
        hasOthers={false}
        games={games}
        classes={[]}
        onStep={scrollCourseToTop}
        footer={offerExperiment}
      />
    );
  }
  return (
    <>
      <WaitingTitle hasFailed={Boolean(data || refusal)} />
      <Refusal text={data ? t('launch.visit.gone') : refusal} />
    </>
  );
}

function PupilExperiment({ assignmentId }: { assignmentId: string }): JSX.Element {
  const games = useGames();
  const { data: assignment, refusal = games.refusal } = useLoad(() => readAssignment(assignmentId), [assignmentId], {
    everyMs: 3000,
  });
  return (
    <>
      <div class="row">
        <button ref={takeFocus} onClick={() => showView()}>
          {t('launch.visit.back')}
        </button>
      </div>
      <Refusal text={refusal} />
      {assignment && games.data && (
        <Experiments
          games={games.data}
          view={findView()!}
          onView={showView}
          setup={assignment}
          hiddenBy={isHidingTheory(assignment) ? assignment.title : undefined}
        />
      )}
    </>
  );
}
