import type { JSX } from 'preact';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { Histogram, type Frequency } from '../../common/histogram.js';
import { ScoreChart } from '../../common/score-chart.js';
import { counted } from '../../common/words.js';
import type { ClassChartsProps } from '../game-pages.js';
import type { ShutTheBox } from './shapes.js';

export const ExperimentCharts = ({ found }: { found: Schemas['Simulation'] }): JSX.Element => (
  <>
    <ScoreChart found={found} title="Scores of one turn" valueName="Score" />
    <div class="card">
      <Histogram
        title="Dice totals"
        valueName="Total"
        rows={found.diceTotals!.map(({ total, ...rest }) => ({ value: total, ...rest }))}
      />
    </div>
  </>
);

export function ClassCharts({
  summary: { turns, diceTotals, scores },
  theory,
}: ClassChartsProps<ShutTheBox>): JSX.Element {
  const row = (value: number, { count, probability }: Omit<Frequency, 'value'>): Frequency => ({
    value,
    count,
    probability: theory ? probability : null,
  });
  return (
    <>
      <p>
        {counted(sum(diceTotals.map(({ count }) => count)), 'roll')} from {counted(turns, 'finished turn')}.
        {theory && ' The exact probabilities of scores are those of best play.'}
      </p>
      <div class="columns">
        <Histogram title="The class’s dice" valueName="Total" rows={diceTotals.map((each) => row(each.total, each))} />
        <Histogram
          title="The class’s scores"
          valueName="Score of a turn"
          rows={scores.map((each) => row(each.score, each))}
        />
      </div>
    </>
  );
}
