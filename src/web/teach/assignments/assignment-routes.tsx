import type { JSX } from 'preact';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter-preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { ConfirmButton } from '../confirm-button.js';
import { classPath } from '../paths.js';
import { ReadyUnits } from '../units/ready-units.js';
import { AssignmentList } from './assignment-list.js';
import { AssignmentPage } from './assignment-page.js';
import { Copy } from './copy.js';
import { FromFile } from './from-file.js';
import { NewAssignment } from './new-assignment.js';
import { previewLink, previewUnsaved } from './preview.js';
import { WithAssignment } from './with-assignment.js';

/** Every view under a class's `/assignments`. */
export function AssignmentRoutes({ schoolClass: { id, archived } }: { schoolClass: Schemas['Class'] }): JSX.Element {
  const unlessArchived = (view: JSX.Element): JSX.Element => (archived ? <Redirect to="/" replace /> : view);
  return (
    <Switch>
      <Route path="/new">{unlessArchived(<NewAssignment classId={id} />)}</Route>
      <Route path="/lessons" nest>
        {unlessArchived(<ReadyUnits classId={id} />)}
      </Route>
      <Route path="/file">{unlessArchived(<FromFile classId={id} />)}</Route>
      <Route path="/copy/:only?">{({ only }) => <Copy classId={id} only={only} />}</Route>
      <Route path="/:assignmentId" nest>
        {({ assignmentId }) => (
          <WithAssignment key={assignmentId} id={assignmentId} ifGone={t('teach.assignments.gone')}>
            {(view) => (
              <AssignmentPage
                {...view}
                heading="h2"
                projectorPath={classPath(id, 'projector', assignmentId)}
                commands={<Commands assignment={view.assignment} />}
                previewChanges={previewUnsaved}
                offersFollowUp={!archived}
              />
            )}
          </WithAssignment>
        )}
      </Route>
      <Route>
        <AssignmentList classId={id} archived={archived} />
      </Route>
    </Switch>
  );
}

function Commands({ assignment }: { assignment: Schemas['Assignment'] }): JSX.Element {
  const { id, classId } = assignment;
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await must(api.DELETE('/v1/assignments/{id}', { params: { path: { id } } }));
    navigate(classPath(classId, 'assignments'), { replace: true });
  }
  return (
    <>
      <a href={previewLink(assignment)} target="_blank">
        {t('teach.preview')}
      </a>
      <Link href={classPath(classId, 'assignments', 'copy', id)}>{t('teach.copy.one')}</Link>
      <ConfirmButton kind="delete-assignment" act={remove} />
    </>
  );
}
