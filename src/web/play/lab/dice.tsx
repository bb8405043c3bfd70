import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FAIR_DIE, listTotalChances, rollDice } from '../../../domain/lab/dice.js';
import { MOST_ROLLS } from '../../../domain/lab/limits.js';
import { addUpSamples } from '../../../domain/lab/samples.js';
import { describeDistribution, extendRunningMeans } from '../../../domain/lab/statistics.js';
import { countOccurrences, range } from '../../../domain/numbers.js';
import { useDraft } from '../../common/drafts.js';
import { Histogram } from '../../common/histogram.js';
import { numeral, t } from '../../common/messages.js';
import { formatChance } from '../../common/words.js';
import type { CsvTable } from './csv.js';
import type { ExperimentProps } from './design.js';
import { AddButtons, DiceTray, DownloadButton, Figures, formatDecimal, Menu } from './parts.js';
import { random } from './random.js';
import { RunningChart } from './running-chart.js';
import { useGrowing } from './use-growing.js';

interface Settings {
  diceCount: number;
  /** An outcome, or else the mean. */
  followed: number | 'mean';
}

/** Not 7, which would give away a lesson's prediction. One die and two can both show it. */
const FIRST_FOLLOWED = 6;

export function Dice({ setup, showsTheory }: ExperimentProps): JSX.Element {
  // A lesson opens on as many dice as its game has, whatever the pupil chose in the last lesson.
  const firstCount = setup && 'diceCount' in setup.rules && setup.rules.diceCount > 1 ? 2 : 1;
  const [{ diceCount, followed }, choose] = useDraft<Settings>(`lab-dice-settings-${firstCount}`, {
    diceCount: firstCount,
    followed: FIRST_FOLLOWED,
  });
  // One digit for each die, in the order rolled.
  const [digits, keepDigits] = useDraft(`lab-dice-${diceCount}`, '');
  const faces = useMemo(() => Array.from(digits, Number), [digits]);
  const totals = useMemo(() => addUpSamples(faces, diceCount), [faces, diceCount]);
  const values = useMemo(
    () => (followed === 'mean' ? totals : totals.map((total) => Number(total === followed))),
    [totals, followed],
  );
  const points = useMemo(() => extendRunningMeans([], values), [values]);
  const shown = useGrowing(totals.length);
  const shownTotals = totals.slice(0, shown);

  const chances = listTotalChances(diceCount);
  const { mean, lowest, highest } = describeDistribution(chances);
  const outcomeName = diceCount === 1 ? t('play.lab.face') : t('play.lab.total');
  const measure =
    followed === 'mean'
      ? {
          name: t('play.lab.mean'),
          title: t('play.lab.running.mean'),
          exact: { name: t('play.lab.exact-mean'), value: mean },
          including: [lowest, highest],
          format: formatDecimal,
        }
      : {
          name: t('play.lab.frequency'),
          title: t('play.lab.running.frequency', { outcome: followed }),
          exact: { name: t('page.chart.theory'), value: chances[followed - lowest]!.probability },
          including: [0, 0.25],
          format: formatChance,
        };
  const latest = points.at(-1)?.[1];

  function chooseDiceCount(count: number): void {
    const isPossible = followed === 'mean' || listTotalChances(count).some(({ value }) => value === followed);
    choose({ diceCount: count, followed: isPossible ? followed : FIRST_FOLLOWED });
  }

  function listRolls(): CsvTable {
    const dieNames = diceCount === 1 ? [] : range(1, diceCount).map((die) => t('play.lab.die-number', { die }));
    let soFar = 0;
    const rows = totals.map((total, roll) => {
      soFar += values[roll]!;
      return [roll + 1, ...dieNames.map((_, die) => faces[roll * diceCount + die]!), total, soFar / (roll + 1)];
    });
    return [[t('play.lab.roll'), ...dieNames, outcomeName, measure.title], ...rows];
  }

  return (
    <>
      <div class="card stack">
        <div class="form">
          <Menu
            label={t('play.lab.dice.count')}
            value={diceCount}
            options={[
              [1, t('play.lab.dice.one')],
              [2, t('play.lab.dice.two')],
            ]}
            onChange={(count) => chooseDiceCount(Number(count))}
          />
          <Menu
            label={t('play.lab.dice.follow')}
            value={followed}
            options={[
              ...chances.map(({ value }): [number, string] => [value, numeral(value)]),
              ['mean', t('play.lab.mean')],
            ]}
            onChange={(value) => choose({ diceCount, followed: value === 'mean' ? value : Number(value) })}
          />
        </div>
        <div class="bench">
          <DiceTray
            rolls={totals.length}
            faces={range(0, diceCount - 1).map((die) => faces[(shown - 1) * diceCount + die])}
          />
          <AddButtons
            label={t('play.lab.roll-more')}
            count={totals.length}
            limit={MOST_ROLLS}
            onAdd={(rolls) => keepDigits(digits + rollDice(FAIR_DIE, rolls * diceCount, random).join(''))}
            onClear={() => keepDigits('')}
          />
        </div>
        <Figures
          figures={[
            [t('play.lab.rolls'), numeral(totals.length)],
            [t('play.lab.last-roll'), totals.at(-1)?.toString()],
            followed !== 'mean' && [
              t('play.lab.hits', { outcome: followed }),
              numeral(countOccurrences(followed, totals)),
            ],
            [measure.name, latest === undefined ? undefined : measure.format(latest)],
            showsTheory && [measure.exact.name, measure.format(measure.exact.value)],
          ]}
        />
      </div>
      <div class="columns">
        <div class="card">
          <Histogram
            inCounts
            title={t('play.lab.counts')}
            valueName={outcomeName}
            marked={followed === 'mean' ? undefined : followed}
            rows={chances.map(({ value, probability }) => ({
              value,
              count: countOccurrences(value, shownTotals),
              probability: showsTheory ? probability : null,
            }))}
          />
        </div>
        <RunningChart
          title={measure.title}
          countName={t('play.lab.rolls')}
          points={points}
          shown={shown}
          including={measure.including}
          exact={showsTheory ? measure.exact : undefined}
          format={measure.format}
        />
      </div>
      {totals.length > 0 && <DownloadButton name="dice" list={listRolls} />}
    </>
  );
}
