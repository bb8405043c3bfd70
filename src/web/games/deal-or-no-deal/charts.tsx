import type { JSX } from 'preact';
import { ascending, sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { Histogram } from '../../common/histogram.js';
import { ScoreChart } from '../../common/score-chart.js';
import { counted, dollars } from '../../common/words.js';
import type { ClassChartsProps } from '../game-pages.js';
import type { DealOrNoDeal } from './shapes.js';

export const ExperimentCharts = ({ found }: { found: Schemas['Simulation'] }): JSX.Element => (
  <ScoreChart found={found} title="Winnings" valueName="Amount won" format={dollars} />
);

export function ClassCharts({ summary, rules: { prizes }, theory }: ClassChartsProps<DealOrNoDeal>): JSX.Element {
  const { games, rounds, winnings } = summary;
  const mean = (amounts: number[]): string => dollars(Math.round(sum(amounts) / amounts.length));
  const held = winnings.map(({ heldBoxPrize }) => heldBoxPrize);
  const times = (value: number, among: number[]): number => among.filter((other) => other === value).length;
  const rows = ascending([...new Set(prizes)]).map((value) => ({
    value,
    count: times(value, held),
    probability: theory ? times(value, prizes) / prizes.length : null,
  }));
  return (
    <>
      <p>
        {counted(games, 'finished game')}.
        {games > 0 &&
          ` On average the class won ${mean(winnings.map((each) => each.winnings))}, and its own boxes held ${mean(held)}.`}
        {theory && ` In theory a box holds ${mean(prizes)} on average.`}
      </p>
      <div class="columns">
        <Histogram title="What the class’s own boxes held" valueName="Prize" rows={rows} format={dollars} />
        <table>
          <tr>
            <th>Round</th>
            <th class="number">Offers</th>
            <th class="number">Mean offer</th>
            <th class="number">Deals</th>
          </tr>
          {rounds.map(({ round, offers, meanOffer, deals }) => (
            <tr>
              <td>{round}</td>
              <td class="number">{offers}</td>
              <td class="number">{meanOffer === null ? '–' : dollars(meanOffer)}</td>
              <td class="number">{deals}</td>
            </tr>
          ))}
        </table>
      </div>
    </>
  );
}
