import type { JSX } from 'preact';
import { ascending, sum, timesAmong } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { Histogram } from '../../common/histogram.js';
import { money, numeral, worded } from '../../common/messages.js';
import { ScoreChart } from '../../common/score-chart.js';
import { paragraph } from '../../common/words.js';
import type { ClassChartsProps } from '../game-pages.js';
import type { DealOrNoDeal } from './shapes.js';

export const ExperimentCharts = ({ found }: { found: Schemas['Simulation'] }): JSX.Element => (
  <ScoreChart
    found={found}
    title={worded('page.deal-or-no-deal.chart.winnings')}
    valueName={worded('page.deal-or-no-deal.chart.amount')}
    format={money}
  />
);

export function ClassCharts({ summary, rules: { prizes }, theory }: ClassChartsProps<DealOrNoDeal>): JSX.Element {
  const { games, rounds, winnings } = summary;
  const mean = (amounts: number[]): number => Math.round(sum(amounts) / amounts.length);
  const held = winnings.map(({ heldBoxPrize }) => heldBoxPrize);
  const rows = ascending([...new Set(prizes)]).map((value) => ({
    value,
    count: timesAmong(value, held),
    probability: theory ? timesAmong(value, prizes) / prizes.length : null,
  }));
  return (
    <>
      <p>
        {paragraph(
          worded('page.deal-or-no-deal.chart.games', { games }),
          games > 0 &&
            worded('page.deal-or-no-deal.chart.means', {
              won: mean(winnings.map((each) => each.winnings)),
              held: mean(held),
            }),
          theory && worded('page.deal-or-no-deal.chart.theory', { mean: mean(prizes) }),
        )}
      </p>
      <div class="columns">
        <Histogram
          title={worded('page.deal-or-no-deal.chart.held')}
          valueName={worded('page.deal-or-no-deal.chart.prize')}
          rows={rows}
          format={money}
        />
        <div class="scrolls" tabIndex={0} role="group" aria-label={worded('page.deal-or-no-deal.chart.offers')}>
          <table>
            <tr>
              <th>{worded('page.deal-or-no-deal.chart.round')}</th>
              <th class="number">{worded('page.deal-or-no-deal.chart.offers')}</th>
              <th class="number">{worded('page.deal-or-no-deal.chart.mean-offer')}</th>
              <th class="number">{worded('page.deal-or-no-deal.chart.deals')}</th>
            </tr>
            {rounds.map(({ round, offers, meanOffer, deals }) => (
              <tr>
                <td>{round}</td>
                <td class="number">{numeral(offers)}</td>
                <td class="number">{meanOffer === null ? '–' : money(meanOffer)}</td>
                <td class="number">{numeral(deals)}</td>
              </tr>
            ))}
          </table>
        </div>
      </div>
    </>
  );
}
