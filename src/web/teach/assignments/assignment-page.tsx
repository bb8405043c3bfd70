import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Link, Route, Switch, useLocation, useRouter } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { framed } from '../../common/page-config.js';
import { Refusal, Title } from '../../common/parts.js';
import { ClassCharts } from '../../games/class-charts.js';
import { getGamePages } from '../../games/registry.js';
import { ClassGameControls } from '../class-game/controls.js';
import { Desk, useReleaseTime } from '../desk/desk.js';
import { Marking } from '../desk/marking.js';
import { countWaiting } from '../desk/outcomes.js';
import { PaceControls } from '../desk/pace-controls.js';
import { usePace } from '../desk/pace.js';
import { Paper } from '../paper/paper.js';
import { ClassStandings } from '../reports/class-standings.js';
import { ClassStrategies } from '../reports/class-strategies.js';
import { Insights } from '../reports/insights.js';
import { PupilWork } from '../reports/pupil-work.js';
import { useSnapshot } from '../reports/snapshot.js';
import { TheorySwitch } from '../reports/theory-switch.js';
import { TabLinks } from '../tab-links.js';
import { discardEdits, EditAssignment, hasUnsavedEdits } from './edit-assignment.js';
import { ClassProgress } from './progress.js';
import { Results } from './results.js';
import { SettingsSummary } from './settings-summary.js';
import type { AssignmentView } from './with-assignment.js';

interface Props extends AssignmentView {
  heading: 'h1' | 'h2';
  projectorPath: string;
  /** Links and buttons for the rarer things to do with it. */
  commands: ComponentChildren;
  previewChanges: (changes: Schemas['AssignmentChange']) => void;
  /** Whether Insights can set another assignment. */
  offersFollowUp: boolean;
  /** Is shown above the tabs. */
  notices?: ComponentChildren;
  /** A learning platform's own tab, at `/grades`. */
  gradesTab?: { title: string; view: ComponentChildren };
}

/** One assignment, on `/teach` or inside a learning platform. The pupils come first, and the rest follows them. */
export function AssignmentPage(props: Props): JSX.Element {
  const { base } = useRouter();
  return (
    <Switch>
      <Route path="/paper" nest>
        <Paper assignment={props.assignment} game={props.game} backPath={`~${base}/`} />
      </Route>
      <Route>
        <OnScreen {...props} />
      </Route>
    </Switch>
  );
}

function OnScreen({ assignment, game, gradesTab, ...props }: Props): JSX.Element {
  const { snapshot, lost } = useSnapshot(assignment);
  const pace = usePace(assignment, snapshot);
  const releasedAt = useReleaseTime(pace);
  const { stage, questions } = assignment;
  const pupils = snapshot?.results;
  const [path, navigate] = useLocation();
  const isEditing = path === '/edit';
  const cameFrom = useRef<'desk' | 'results'>('results');
  if (!path.startsWith('/pupils/')) cameFrom.current = path === '/desk' ? 'desk' : 'results';
  const hasEdits = hasUnsavedEdits(assignment.id);
  const editButton = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone, the form opens below the screen's edge. A frame must not scroll its host.
    if (isEditing && !framed) heading.current!.scrollIntoView();
  }, [isEditing]);
  function closeForm(): void {
    discardEdits(assignment.id);
    navigate('/', { replace: true });
    editButton.current?.focus();
  }
  const tabs = {
    results: t('teach.results.title'),
    desk: t('teach.desk.title'),
    ...(questions.length > 0 && {
      marking: t('teach.marking.title', { waiting: countWaiting(questions, pupils ?? []) }),
    }),
    ...(assignment.games > 0 && { 'class-game': t('page.class-game.title') }),
    standings: t('teach.standings.title'),
    insights: t('teach.insights.title'),
    ...(gradesTab && { grades: gradesTab.title }),
  };
  return (
    <>
      <section class="card stack assignment-heading" ref={heading}>
        <div class="row spread">
          <Title as={props.heading}>
            <bdi>{assignment.title}</bdi> {stage !== 'open' && <span class="badge">{t(`teach.stage.${stage}`)}</span>}
          </Title>
          <div class="row commands">
            <button
              class="quiet"
              ref={editButton}
              aria-expanded={isEditing}
              onClick={() => (isEditing ? closeForm() : navigate('/edit'))}
            >
              {isEditing ? t('teach.form.discard') : t('teach.change')}
            </button>
            <Link href="/paper">{t('teach.paper.print')}</Link>
            {props.commands}
          </div>
        </div>
        <div class={`row lesson-controls ${path === '/desk' ? 'at-desk' : ''}`}>
          <PaceControls
            assignment={assignment}
            pace={pace}
            isUnderWay={Boolean(pupils?.some(({ attempts }) => attempts))}
          />
          <Link class={`button ${pace.step === 'after' && !pace.paused ? 'primary' : ''}`} href={props.projectorPath}>
            {t('teach.projector.open')}
          </Link>
          <TheorySwitch assignment={assignment} />
        </div>
        {isEditing && (
          <EditAssignment
            assignment={assignment}
            snapshot={snapshot}
            preview={props.previewChanges}
            onSaved={closeForm}
          />
        )}
        {hasEdits && !isEditing && <p class="unsaved">{t('teach.form.unsaved')}</p>}
        <Refusal text={lost} />
        {props.notices}
      </section>
      <div class="row spread">
        <TabLinks label={t('teach.assignments.views')} tabs={tabs} fallback={cameFrom.current} />
        <div role="status" class="class-progress">
          {snapshot && <ClassProgress pupils={snapshot.results} isClosed={stage === 'closed'} />}
        </div>
      </div>
      <Switch>
        <Route path="/desk">
          {pupils && <Desk assignment={assignment} game={game} pace={pace} pupils={pupils} releasedAt={releasedAt} />}
        </Route>
        {questions.length > 0 && (
          <Route path="/marking/:questionId?">
            {({ questionId }) =>
              pupils && (
                <Marking assignment={assignment} game={game} pace={pace} pupils={pupils} questionId={questionId} />
              )
            }
          </Route>
        )}
        <Route path="/class-game">
          {snapshot && <ClassGameControls assignment={assignment} game={game} snapshot={snapshot} />}
        </Route>
        <Route path="/standings">
          <ClassStandings assignment={assignment} game={game} />
        </Route>
        <Route path="/insights">
          <Insights
            assignment={assignment}
            game={game}
            results={snapshot?.results}
            offersFollowUp={props.offersFollowUp}
            projectorPath={props.projectorPath}
          />
        </Route>
        {gradesTab && <Route path="/grades">{gradesTab.view}</Route>}
        <Route path="/pupils/:playerId/:sessionId?">
          {({ playerId, sessionId }) =>
            snapshot && (
              <PupilWork
                assignment={assignment}
                game={game}
                pupil={snapshot.results.find((row) => row.playerId === playerId)}
                sessionId={sessionId}
                projectorPath={props.projectorPath}
                cameFrom={cameFrom.current}
              />
            )
          }
        </Route>
        <Route>
          <Results assignment={assignment} game={game} results={snapshot?.results} />
          {snapshot && <ClassStrategies assignment={assignment} game={game} snapshot={snapshot} />}
          {snapshot && assignment.games > 0 && getGamePages(game.id).ClassCharts && (
            <section class="card stack">
              <h2>{t('teach.results.charts')}</h2>
              <ClassCharts assignment={assignment} summary={snapshot.summary} />
            </section>
          )}
          <section class="card stack">
            <h2>{t('teach.assignments.about')}</h2>
            <SettingsSummary assignment={assignment} />
            <p class="hint">{getGamePages(game.id).describeRules(assignment.rules)}</p>
          </section>
        </Route>
      </Switch>
    </>
  );
}
