import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { numeral, currentWords, t } from '../../common/messages.js';
import { formatScore } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';

const WEEKS_SHOWN = 8;

interface Props {
  game: Schemas['Game'];
  stats: Schemas['PresetStats'];
}

/** A pupil's figures for one version of a game, and a bar for each recent week. */
export function PresetProgress({ game, stats }: Props): JSX.Element {
  const rules = game.presets.find(({ id }) => id === stats.preset)?.rules;
  // Scores are mostly luck. Where there are choices, what they cost shows better whether a pupil is learning.
  const showsChoices = stats.decisions !== null && rules && getGamePages(game.id).hasChoices?.(rules);
  const metric = showsChoices ? 'decisions' : 'average';
  const format = (value: number): string =>
    showsChoices ? numeral(value, { maximumFractionDigits: 2 }) : formatScore(game, value);
  const weeks = stats.weeks
    .flatMap(({ start, games, [metric]: value }) => (value === null ? [] : { start, games, value }))
    .slice(-WEEKS_SHOWN);
  const isLowGood = showsChoices || game.score.best === 'low';
  const largest = Math.max(...weeks.map(({ value }) => value));
  const [before, latest] = weeks.slice(-2).map(({ value }) => value);
  const isSame = latest !== undefined && format(latest) === format(before!);
  return (
    <article class="card stack preset-progress">
      <h3>{t('play.unfinished.game', { game: game.name, version: stats.presetName })}</h3>
      <dl>
        <Figure label={t('play.progress.count')} value={numeral(stats.games)} />
        {stats.best !== null && <Figure label={t('page.metric.best')} value={formatScore(game, stats.best)} />}
        {stats.average !== null && <Figure label={t('page.metric.average')} value={formatScore(game, stats.average)} />}
      </dl>
      {weeks.length > 0 && (
        <table>
          <caption>
            <strong>{t(`page.metric.${metric}`)}</strong>{' '}
            <span class="hint">{t('play.progress.direction', { low: isLowGood })}</span>
          </caption>
          <tbody>
            {weeks.map(({ start, games, value }) => (
              <tr key={start}>
                <th scope="row">
                  {t('play.progress.week', { date: formatDay(start) })}
                  <span class="hint">{t('play.progress.week-games', { games })}</span>
                </th>
                <td>
                  {format(value)}
                  <div class="week-bar" style={{ width: `${largest && (100 * value) / largest}%` }} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {weeks.length === 1 && <p>{t('play.progress.one-week')}</p>}
      {latest !== undefined && (
        <p>{t(`play.progress.trend.${isSame ? 'same' : latest < before! === isLowGood ? 'better' : 'worse'}`)}</p>
      )}
      {weeks.length > 1 && !showsChoices && <p class="hint">{t('play.progress.luck')}</p>}
    </article>
  );
}

const Figure = ({ label, value }: { label: string; value: string }): JSX.Element => (
  <div>
    <dt class="hint">{label}</dt>
    <dd>{value}</dd>
  </div>
);

/** The date is already in the site's time zone, so the device's must not move it. */
const formatDay = (date: string): string =>
  new Date(date).toLocaleDateString(currentWords.value.locale, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
    numberingSystem: 'latn',
  });
