import type { JSX } from 'preact';
import { Link, useLocation, useRoute } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { catchFocus } from '../../common/parts.js';
import { PupilName, pupilName } from '../../common/pupil-name.js';
import { formatScore, wholePercent } from '../../common/words.js';
import { Downloads } from '../reports/downloads.js';
import { AllowanceDialog, describeAllowance } from './allowance.js';
import { getShownStatus, isClosedFor } from './pupil-status.js';
import type { AssignmentView } from './with-assignment.js';

type Result = Schemas['MemberResult'];

export function Results({ results, ...view }: AssignmentView & { results?: Result[] }): JSX.Element {
  const [, navigate] = useLocation();
  const [, adjusting] = useRoute('/adjust/:playerId');
  const adjusted = results?.find(({ playerId }) => playerId === adjusting?.playerId);
  return (
    <section class="card stack" ref={catchFocus} tabIndex={-1} aria-label={t('teach.results.title')}>
      {results?.length === 0 && <p>{t('teach.results.no-pupils')}</p>}
      {results && results.length > 0 && <ResultsTable {...view} results={results} />}
      <Downloads assignment={view.assignment} />
      {adjusted && (
        <AllowanceDialog
          assignment={view.assignment}
          pupil={adjusted}
          onClose={() => navigate('/', { replace: true })}
        />
      )}
    </section>
  );
}

function ResultsTable({ results, ...view }: AssignmentView & { results: Result[] }): JSX.Element {
  const hasAccuracy = results.some(({ accuracy }) => accuracy !== null);
  const figures = ['attempts', 'best', 'average', 'latest', ...(hasAccuracy ? (['accuracy'] as const) : [])] as const;
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={t('teach.results.each')}>
      <table>
        <tr>
          <th>{t('teach.results.pupil')}</th>
          <th>{t('teach.results.status')}</th>
          <th class="number">{t('teach.results.mark')}</th>
          {/* Before the figures, so that a phone shows it without scrolling. */}
          <th>{t('teach.results.allowance')}</th>
          {figures.map((figure) => (
            <th class="number">{t(`teach.results.${figure}`)}</th>
          ))}
        </tr>
        {results.map((row) => (
          <Row key={row.playerId} {...view} row={row} hasAccuracy={hasAccuracy} />
        ))}
      </table>
    </div>
  );
}

const formatPercent = (percent: number | null): string =>
  percent === null ? '–' : t('teach.results.percent', { percent: wholePercent(percent) });

function Row({
  assignment,
  game,
  row,
  hasAccuracy,
}: AssignmentView & { row: Result; hasAccuracy: boolean }): JSX.Element {
  const [, navigate] = useLocation();
  const status = getShownStatus(row, isClosedFor(assignment, row));
  return (
    <tr>
      <th scope="row">
        <Link class="pupil-link" href={`/pupils/${row.playerId}`}>
          <PupilName pupil={row} />
        </Link>
      </th>
      <td>
        <span class={`badge ${status}`}>{t(`teach.status.${status}`)}</span>
        {row.outOfAttempts && <span class="badge bad">{t('teach.desk.at.out-of-attempts')}</span>}
        {row.excused && status !== 'excused' && <span class="badge">{t('teach.status.excused')}</span>}
      </td>
      <td class="number">
        <strong>{formatPercent(row.mark)}</strong>
      </td>
      <td>
        {row.allowance && describeAllowance(row.allowance, assignment)}
        <button
          class="quiet"
          aria-label={t('teach.allowance.adjust-for', { name: pupilName(row) })}
          onClick={() => navigate(`/adjust/${row.playerId}`, { replace: true })}
        >
          {t('teach.allowance.adjust')}
        </button>
      </td>
      <td class="number">{row.attempts}</td>
      {[row.best, row.average, row.latest].map((score) => (
        <td class="number">{score === null ? '–' : formatScore(game, score)}</td>
      ))}
      {hasAccuracy && <td class="number">{formatPercent(row.accuracy)}</td>}
    </tr>
  );
}
