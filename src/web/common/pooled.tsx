import type { JSX } from 'preact';
import { ascending, sum } from '../../domain/numbers.js';
import type { Schemas } from './api.js';
import { Histogram, type Frequency } from './histogram.js';
import { counted, dollars } from './words.js';

interface Props {
  summary: Schemas['Summary'];
  rules: Schemas['Assignment']['rules'];
  theory: boolean;
}

/** A class's play as one experiment. */
export const Pooled = ({ summary, rules, theory }: Props): JSX.Element =>
  summary.game === 'shut-the-box' ? (
    <Turns summary={summary} theory={theory} />
  ) : (
    <Deals summary={summary} prizes={'prizes' in rules ? rules.prizes : []} theory={theory} />
  );

function Turns({
  summary: { turns, diceTotals, scores },
  theory,
}: {
  summary: Schemas['ShutTheBoxSummary'];
  theory: boolean;
}): JSX.Element {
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

function Deals({
  summary,
  prizes,
  theory,
}: {
  summary: Schemas['DealOrNoDealSummary'];
  prizes: number[];
  theory: boolean;
}): JSX.Element {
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
