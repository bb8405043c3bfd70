import type { JSX } from 'preact';
import { Link, Route, Switch } from 'wouter-preact';
import { t } from '../common/messages.js';
import { Refusal, Title, WaitingTitle } from '../common/parts.js';
import { AssignmentPage } from '../teach/assignments/assignment-page.js';
import { WithAssignment, type AssignmentView } from '../teach/assignments/with-assignment.js';
import { TeacherProviders } from '../teach/providers.js';
import { Projector } from '../teach/projector/projector.js';
import { useClass } from '../teach/queries.js';
import { Tournaments } from '../teach/tournaments/tournaments.js';
import { CourseCurrency } from './course-currency.js';
import { Grades, describeGradeTroubles, useGrades } from './grades.js';
import { LinkNotice } from './link-notice.js';
import { previewAssignment, previewSetup } from './preview.js';
import { Roster } from './roster.js';

const renderFallback = (hasFailed: boolean): JSX.Element => <WaitingTitle hasFailed={hasFailed} />;

/** A link's assignment, for a teacher of its course. Copying and deleting are the platform's to do. */
export const Teacher = ({ id, notice }: { id: string; notice: string | null }): JSX.Element => (
  <TeacherProviders>
    <WithAssignment id={id} ifGone={t('launch.visit.gone')} fallback={renderFallback}>
      {(view) => (
        <>
          {notice && <LinkNotice assignmentId={id} notice={notice} />}
          <Switch>
            <Route path="/projector" nest>
              <Projector {...view} backPath="~/" />
            </Route>
            <Route path="/tournaments" nest>
              <CourseTournaments classId={view.assignment.classId} />
            </Route>
            <Route>
              <LinkedAssignment {...view} />
            </Route>
          </Switch>
        </>
      )}
    </WithAssignment>
  </TeacherProviders>
);

function CourseTournaments({ classId }: { classId: string }): JSX.Element {
  const { data: schoolClass } = useClass(classId);
  return (
    <>
      <div class="row spread">
        <Title>{t('teach.part.tournaments')}</Title>
        <Link href="~/">{t('launch.visit.back')}</Link>
      </div>
      {schoolClass && <Tournaments schoolClass={schoolClass} />}
    </>
  );
}

function LinkedAssignment(view: AssignmentView): JSX.Element {
  const { id, classId, currency, showTheory } = view.assignment;
  const { data: grades } = useGrades(id);
  return (
    <>
      <AssignmentPage
        {...view}
        heading="h1"
        projectorPath="/projector"
        commands={
          <>
            <button class="quiet" onClick={() => previewAssignment(id)}>
              {t('teach.preview')}
            </button>
            <Link href="~/tournaments">{t('teach.part.tournaments')}</Link>
          </>
        }
        previewChanges={previewSetup}
        offersFollowUp={false}
        notices={
          <>
            {grades?.hasColumn && !showTheory && <p>{t('launch.grades.held')}</p>}
            <Refusal text={describeGradeTroubles(grades)} />
          </>
        }
        gradesTab={{ title: t('launch.grades.title'), view: <Grades id={id} /> }}
      />
      <Roster classId={classId} />
      <CourseCurrency classId={classId} currency={currency} />
    </>
  );
}
