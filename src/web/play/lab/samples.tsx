import type { JSX } from 'preact';
import { MOST_SAMPLES, SAMPLE_SIZES } from '../../../domain/lab/limits.js';
import { groupMeans } from '../../../domain/lab/samples.js';
import {
  findStandardDeviation,
  findStandardError,
  summariseValues,
  type Distribution,
  type Summary,
} from '../../../domain/lab/statistics.js';
import { useDraft } from '../../common/drafts.js';
import { money, numeral, t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { CsvTable } from './csv.js';
import { DesignFields, findGame, toSheetUnits, useDesign, type ExperimentProps } from './design.js';
import { AddButtons, Comparison, DiceTray, DownloadButton, Figures, formatDecimal, Menu } from './parts.js';
import { Plot } from './plot.js';
import { takeSamples, type Sampling } from './sampling.js';
import { useGrowing } from './use-growing.js';
import { useRuns } from './use-runs.js';

type Format = (value: number) => string;

const BARS_ACROSS = 60;
const MOST_DICE_SHOWN = 10;

const summariseMeans = (totals: number[], size: number): Summary =>
  summariseValues(totals.map((total) => total / size));

function formatDeviation(summary: Summary, format: Format): string | undefined {
  const deviation = findStandardDeviation(summary);
  return deviation === undefined ? undefined : format(deviation);
}

export function Samples(props: ExperimentProps): JSX.Element {
  const { games, setup, showsTheory } = props;
  const [design, chooseDesign] = useDesign(props);
  const [settings, choose] = useDraft<{ ofGame?: boolean; size: number }>('lab-samples-settings', { size: 10 });
  // A lesson opens on its own game.
  const { ofGame = Boolean(setup), size } = settings;
  const source = ofGame ? design : 'die';
  const key = JSON.stringify(source);
  const runs = useRuns<Sampling>('lab-samples', key);
  const sampling = runs.current;
  const totals = sampling?.totals[size] ?? [];
  const means = summariseMeans(totals, size);
  const game = findGame(games, design.game);
  const format: Format = ofGame && game.score.unit === 'cents' ? (cents) => money(Math.round(cents)) : formatDecimal;
  const gamesName = getGamePages(game.id).trials?.(design.rules)?.countName ?? t('play.lab.tab.games');

  const listMeans = ({ totals }: Sampling): CsvTable => [
    [t('play.lab.samples.size'), t('play.lab.samples.sample'), t('play.lab.mean')],
    ...SAMPLE_SIZES.flatMap((size) =>
      (totals[size] ?? []).map((total, index) => [
        size,
        index + 1,
        (ofGame ? toSheetUnits(game, total) : total) / size,
      ]),
    ),
  ];

  return (
    <>
      <div class="card stack">
        <p>{t('play.lab.samples.about')}</p>
        <div class="form">
          <Menu
            label={t('play.lab.samples.source')}
            value={ofGame ? 'game' : 'die'}
            options={[
              ['die', t('play.lab.samples.die')],
              ['game', t('play.lab.samples.game')],
            ]}
            onChange={(source) => choose({ size, ofGame: source === 'game' })}
          />
          <Menu
            label={t('play.lab.samples.size')}
            value={size}
            options={SAMPLE_SIZES.map((size) => [size, numeral(size)])}
            onChange={(size) => choose({ ...settings, size: Number(size) })}
          />
        </div>
        {ofGame && <DesignFields showsTheory={showsTheory} games={games} design={design} onChange={chooseDesign} />}
        <AddButtons
          label={t('play.lab.samples.more')}
          count={totals.length}
          limit={MOST_SAMPLES}
          busy={runs.busy}
          onAdd={(count) => runs.extend((before) => takeSamples(source, before, size, count))}
          onClear={runs.clear}
        />
        <Refusal text={runs.refusal} />
        {!ofGame && (
          <DiceTray
            rolls={sampling?.singles.count ?? 0}
            faces={sampling?.latest.slice(0, MOST_DICE_SHOWN) ?? [undefined]}
            unseen={(sampling?.latest.length ?? 0) - MOST_DICE_SHOWN}
          />
        )}
        <Figures
          figures={[
            [t('play.lab.tab.samples'), numeral(totals.length)],
            [t('play.lab.samples.last-mean'), totals.length ? format(totals.at(-1)! / size) : undefined],
            [t('play.lab.samples.mean'), totals.length ? format(means.mean) : undefined],
            [t('play.lab.samples.deviation'), formatDeviation(means, format)],
          ]}
        />
      </div>
      {sampling && (
        <>
          <MeansChart key={`${key} ${size}`} {...{ totals, size, showsTheory, format }} exact={sampling.exact} />
          <div class="columns">
            <SizesTable {...{ sampling, showsTheory, format }} />
            <SinglesTable {...{ sampling, showsTheory, format }} countName={ofGame ? gamesName : t('play.lab.rolls')} />
          </div>
          <DownloadButton name="samples" list={() => listMeans(sampling)} />
        </>
      )}
    </>
  );
}

interface ChartProps {
  totals: number[];
  size: number;
  exact: Distribution;
  showsTheory: boolean;
  format: Format;
}

/** Its axis is that of a single result at every sample size, so that the means can be seen to close in. */
function MeansChart({ totals, size, exact: { lowest, highest, mean }, showsTheory, format }: ChartProps): JSX.Element {
  const width = (highest - lowest) / BARS_ACROSS;
  const tallest = Math.max(10, ...groupMeans(totals, size, width).map(({ count }) => count));
  const bars = groupMeans(totals.slice(0, useGrowing(totals.length)), size, width);
  const title = t('play.lab.samples.chart', { size });
  return (
    <Plot
      title={title}
      description={t('page.chart.described', { title })}
      acrossName={t('play.lab.mean')}
      across={{ lowest, highest, format }}
      up={{ lowest: 0, highest: tallest, format: numeral, isWhole: true }}
      exactName={showsTheory ? t('play.lab.exact-mean') : undefined}
      draw={(x, y) => {
        const drawnWidth = 0.7 * (x(width) - x(0));
        return (
          <>
            {bars.map((bar) => (
              <rect x={x(bar.mean) - drawnWidth / 2} y={y(bar.count)} width={drawnWidth} height={y(0) - y(bar.count)} />
            ))}
            {showsTheory && <path class="exact" d={`M${x(mean)} 0V100`} />}
          </>
        );
      }}
    />
  );
}

interface TableProps {
  sampling: Sampling;
  showsTheory: boolean;
  format: Format;
}

function SizesTable({ sampling: { totals, exact }, showsTheory, format }: TableProps): JSX.Element {
  const rows = SAMPLE_SIZES.filter((size) => totals[size]).map((size) => [
    numeral(size),
    numeral(totals[size]!.length),
    formatDeviation(summariseMeans(totals[size]!, size), format),
    ...(showsTheory ? [format(findStandardError(exact.standardDeviation, size))] : []),
  ]);
  const headings = [t('play.lab.samples.size'), t('play.lab.tab.samples'), t('play.lab.samples.deviation')];
  if (showsTheory) headings.push(t('play.lab.samples.error'));
  return <Comparison title={t('play.lab.samples.compared')} headings={headings} rows={rows} />;
}

function SinglesTable({
  sampling: { singles, exact },
  showsTheory,
  format,
  countName,
}: TableProps & { countName: string }): JSX.Element {
  const rows = [
    [countName, numeral(singles.count), undefined],
    [t('play.lab.mean'), format(singles.mean), format(exact.mean)],
    [t('play.lab.deviation'), formatDeviation(singles, format), format(exact.standardDeviation)],
  ];
  const headings = [t('play.lab.samples.figure'), t('page.chart.observed'), t('page.chart.exact')];
  const columns = showsTheory ? 3 : 2;
  return (
    <Comparison
      title={t('play.lab.samples.singles')}
      headings={headings.slice(0, columns)}
      rows={rows.map((row) => row.slice(0, columns))}
    />
  );
}
