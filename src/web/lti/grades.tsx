import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { api, readAllPages, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { PupilName, pupilName } from '../common/pupil-name.js';
import { paragraph, formatTime } from '../common/words.js';
import { LIVE } from '../teach/queries.js';
import { QueryError } from '../teach/query-error.js';
import { describeTrouble } from './troubles.js';

type Grade = Schemas['Grade'];
type GradeColumn = Omit<Schemas['GradeList'], 'nextCursor'>;

async function readGrades(id: string): Promise<GradeColumn> {
  let hasColumn = false;
  const items = await readAllPages(async (query) => {
    const page = await must(api.GET('/v1/assignments/{id}/grades', { params: { path: { id }, query } }));
    hasColumn = page.hasColumn;
    return page;
  });
  return { items, hasColumn };
}

export const useGrades = (id: string): UseQueryResult<GradeColumn> =>
  useQuery({ queryKey: ['assignment', id, 'grades'], queryFn: () => readGrades(id), ...LIVE });

/** Why the latest try at a mark that is still owed did not work. */
function findTrouble({ status, lastError, lastStatus }: Grade): string | undefined {
  if (status !== 'pending' && status !== 'failed') return undefined;
  return lastError ?? (lastStatus && lastStatus >= 300 ? `status-${lastStatus}` : undefined);
}

/** For a teacher who is looking at something else. */
export function describeGradeTroubles(column?: GradeColumn): string | undefined {
  const count = column?.items.filter((grade) => grade.status === 'failed' || findTrouble(grade)).length;
  return count ? t('launch.grades.warning', { count }) : undefined;
}

function describeDelivery(grade: Grade): string {
  const { sentMark: mark, sentAt, nextTryAt } = grade;
  const trouble = findTrouble(grade);
  return paragraph(
    mark !== null && sentAt && t('launch.grades.sent', { mark, time: formatTime(sentAt) }),
    trouble && describeTrouble(trouble),
    trouble && nextTryAt && t('launch.grades.next-try', { time: formatTime(nextTryAt) }),
  );
}

/** What the platform's gradebook has been told of each pupil. */
export function Grades({ id }: { id: string }): JSX.Element {
  const { data: column, error } = useGrades(id);
  const send = useAction((playerId?: string) =>
    must(api.POST('/v1/assignments/{id}/grades/send', { params: { path: { id } }, body: { playerId } })),
  );
  const maySend = ({ status }: Grade): boolean => !['none', 'held', 'awaiting-marking'].includes(status);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('launch.grades.title')}</h2>
        {column?.items.some(maySend) && (
          <button aria-busy={send.busy} onClick={() => send.run()}>
            {t('launch.grades.send-all')}
          </button>
        )}
      </div>
      <Refusal text={send.refusal} />
      <QueryError error={error} />
      {column && <p>{t('launch.grades.about', { hasColumn: column.hasColumn })}</p>}
      <ul class="grades">
        {column?.items.map((grade) => (
          <li key={grade.playerId}>
            <div class="row">
              <strong class="who">
                <PupilName pupil={grade} />
              </strong>
              <span class={`badge ${grade.status}`}>{t(`launch.grades.status.${grade.status}`)}</span>
              {maySend(grade) && (
                <button
                  class="quiet"
                  aria-label={t('launch.grades.send-for', {
                    name: pupilName(grade),
                    unfinished: grade.status === 'unfinished',
                  })}
                  onClick={() => send.run(grade.playerId)}
                >
                  {t('launch.grades.send', { unfinished: grade.status === 'unfinished' })}
                </button>
              )}
            </div>
            <p class="hint">{describeDelivery(grade)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
