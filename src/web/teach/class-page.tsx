import type { JSX } from 'preact';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter-preact';
import { isNotFound, type Schemas } from '../common/api.js';
import { useCurrency } from '../common/currency.js';
import { t } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { AssignmentRoutes } from './assignments/assignment-routes.js';
import { NewAssignment } from './assignments/new-assignment.js';
import { WithAssignment } from './assignments/with-assignment.js';
import { JoinCode } from './join-code.js';
import { assignmentPath, classPath } from './paths.js';
import { Pupils } from './pupils/pupils.js';
import { useClass } from './queries.js';
import { QueryError } from './query-error.js';
import { Gradebook } from './reports/gradebook.js';
import { Projector } from './projector/projector.js';
import { Archived, Settings } from './settings.js';
import { TabLinks } from './tab-links.js';
import { Teachers } from './teachers.js';
import { Tournaments } from './tournaments/tournaments.js';

const PARTS = ['code', 'pupils', 'assignments', 'gradebook', 'tournaments', 'teachers', 'settings'] as const;

export function ClassPage({ id }: { id: string }): JSX.Element {
  const { data: schoolClass, error } = useClass(id);
  const [path] = useLocation();
  const isGone = isNotFound(error) || schoolClass?.role === 'member';
  useCurrency('class', schoolClass?.currency);
  if (!schoolClass || isGone) {
    return (
      <>
        <h1>{isGone || error ? t('teach.class.cannot-open') : t('page.getting-ready')}</h1>
        {isGone ? <Refusal text={t('teach.class.gone')} /> : <QueryError error={error} />}
      </>
    );
  }
  const parts = PARTS.filter((part) => part !== 'code' || !schoolClass.archived);
  return (
    <Switch>
      <Route path="/projector/:assignmentId" nest>
        {({ assignmentId }) => (
          <WithAssignment id={assignmentId} ifGone={t('teach.assignments.gone')}>
            {(view) => <Projector {...view} backPath={assignmentPath(view.assignment)} />}
          </WithAssignment>
        )}
      </Route>
      <Route>
        <div class="row spread class-heading">
          <Title>
            <bdi>{schoolClass.name}</bdi>
          </Title>
          <TabLinks
            label={t('teach.class.parts')}
            tabs={Object.fromEntries(parts.map((part) => [part, t(`teach.part.${part}`)]))}
            fallback={path.startsWith('/start') ? 'pupils' : undefined}
          />
        </div>
        <QueryError error={error} />
        {schoolClass.archived && <Archived classId={id} />}
        <ClassParts schoolClass={schoolClass} />
      </Route>
    </Switch>
  );
}

const ClassParts = ({ schoolClass }: { schoolClass: Schemas['Class'] }): JSX.Element => (
  <Switch>
    <Route path="/pupils" nest>
      <Pupils schoolClass={schoolClass} />
    </Route>
    <Route path="/assignments" nest>
      <AssignmentRoutes schoolClass={schoolClass} />
    </Route>
    <Route path="/gradebook">
      <Gradebook schoolClass={schoolClass} />
    </Route>
    <Route path="/tournaments" nest>
      <Tournaments schoolClass={schoolClass} />
    </Route>
    <Route path="/teachers/:playerId?">
      {({ playerId }) => <Teachers classId={schoolClass.id} openId={playerId} />}
    </Route>
    <Route path="/settings">
      <Settings schoolClass={schoolClass} />
    </Route>
    {/* An archived class has no join code, and takes no new pupils or assignments. */}
    {schoolClass.archived && <Redirect to="/assignments" replace />}
    <Route path="/start" nest>
      <div class="row spread">
        <p>{t('teach.class.start')}</p>
        <Link class="button" href={classPath(schoolClass.id, 'assignments', 'lessons')}>
          {t('teach.units.title')}
        </Link>
      </div>
      <Pupils schoolClass={schoolClass} />
      <div class="first-assignment">
        <NewAssignment classId={schoolClass.id} />
      </div>
    </Route>
    <Route>
      <JoinCode schoolClass={schoolClass} />
    </Route>
  </Switch>
);
