import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Title } from '../../common/parts.js';
import { PupilName } from '../../common/pupil-name.js';
import { classPath } from '../paths.js';
import { useGradebook } from '../queries.js';
import { QueryError } from '../query-error.js';
import { CsvButton } from './csv-button.js';

function formatMark({ mark, excused, status }: { mark: number | null; excused?: boolean; status?: string }): string {
  if (excused) return t('teach.status.excused');
  if (mark === null) return '–';
  return t(status === 'awaiting-marking' ? 'teach.marking.provisional' : 'teach.results.percent', { percent: mark });
}

export function Gradebook({ schoolClass: { id, name } }: { schoolClass: Schemas['Class'] }): JSX.Element {
  const path = { id };
  const { data, error } = useGradebook(id);
  const { assignments = [], items: rows = [] } = data ?? {};
  return (
    <section class="card stack">
      <div class="row spread">
        <Title as="h2">{t('teach.part.gradebook')}</Title>
        <CsvButton
          label={t('teach.results.download')}
          name={t('teach.gradebook.file', { name })}
          read={(asCsv, locale) =>
            must(api.GET('/v1/classes/{id}/gradebook', { params: { path, query: { locale } }, ...asCsv }))
          }
        />
      </div>
      <p class="hint">{t('teach.gradebook.about')}</p>
      <QueryError error={error} />
      {data && !(assignments.length && rows.length) && <p>{t('teach.gradebook.empty')}</p>}
      {assignments.length > 0 && rows.length > 0 && (
        <div class="scrolls gradebook" tabIndex={0} role="group" aria-label={t('teach.part.gradebook')}>
          <table>
            <tr>
              <th>{t('teach.results.pupil')}</th>
              {assignments.map((assignment) => (
                <th class="number">
                  <Link href={classPath(id, 'assignments', assignment.id)}>
                    <bdi>{assignment.title}</bdi>
                  </Link>
                </th>
              ))}
            </tr>
            {rows.map((row) => (
              <tr key={row.playerId}>
                <th scope="row">
                  <PupilName pupil={row} />
                </th>
                {assignments.map((assignment) => (
                  <td class="number">
                    {formatMark(row.marks.find(({ assignmentId }) => assignmentId === assignment.id) ?? { mark: null })}
                  </td>
                ))}
              </tr>
            ))}
          </table>
        </div>
      )}
    </section>
  );
}
