import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Title } from '../../common/parts.js';
import { assignmentPath } from '../paths.js';
import { useGames } from '../queries.js';
import { QueryError } from '../query-error.js';
import { AssignmentForm } from './form/assignment-form.js';
import { previewUnsaved } from './preview.js';

export function NewAssignment({ classId: id }: { classId: string }): JSX.Element {
  const { data: games, error } = useGames();
  const [, navigate] = useLocation();
  async function set(settings: Schemas['AssignmentChange']): Promise<void> {
    const body = { ...settings, showTheory: false } as Schemas['NewAssignment'];
    navigate(assignmentPath(await must(api.POST('/v1/classes/{id}/assignments', { params: { path: { id } }, body }))));
  }
  return (
    <section class="card stack">
      <Title as="h2">{t('teach.assignments.set-title')}</Title>
      <QueryError error={error} />
      {games && (
        <AssignmentForm
          games={games}
          draft={`new-assignment ${id}`}
          submit={t('teach.assignments.set')}
          save={set}
          preview={previewUnsaved}
        />
      )}
    </section>
  );
}
