import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import type { DailyPath } from './reads.js';
import './daily.css';

function findDayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

/** What it takes to check that the dice were fixed beforehand. */
export function DailySeeds({ path, date }: { path: DailyPath; date: string }): JSX.Element | null {
  const read = (date: string): Promise<Schemas['Daily']> =>
    must(api.GET('/v1/daily/{game}/{preset}', { params: { path, query: { date } } }));
  const { data } = useLoad(() => Promise.all([read(date), read(findDayBefore(date))]), [date]);
  if (!data) return null;
  const [today, yesterday] = data;
  const rows = [
    [t('play.daily.commitment'), today.commitment],
    [t('play.daily.old-commitment'), yesterday.commitment],
    [t('play.daily.old-seed'), yesterday.seed],
  ].filter(([, digits]) => digits);
  return (
    <details class="daily-seeds">
      <summary>{t('play.daily.check')}</summary>
      <p>{t('play.daily.check-about')}</p>
      <dl>
        {rows.map(([label, digits]) => (
          <>
            <dt>{label}</dt>
            <dd>
              <code dir="ltr">{digits}</code>
            </dd>
          </>
        ))}
      </dl>
    </details>
  );
}
