import type { JSX } from 'preact';
import { sum } from '../../domain/numbers.js';
import { language, worded } from './messages.js';
import './histogram.css';

export interface Frequency {
  value: number;
  count: number;
  /** Null hides the theory. */
  probability: number | null;
}

interface Props {
  title: string;
  /** What a value is, such as "Dice total". */
  valueName: string;
  /** Ascending. */
  rows: Frequency[];
  format?: (value: number) => string;
}

const MOST_BARS = 80;
const MOST_LABELS = 12;
/** About as many characters as fit along a phone's axis. */
const AXIS_LETTERS = 40;

const percent = (share: number): string =>
  share.toLocaleString(language(), { style: 'percent', maximumSignificantDigits: 3 });

/** What happened, as bars, under marks for what should. The same figures are in a table for those who cannot see it. */
export function Histogram({ title, valueName, rows, format = String }: Props): JSX.Element {
  const total = sum(rows.map(({ count }) => count));
  const theory = rows.some(({ probability }) => probability !== null);
  const each = Math.ceil(rows.length / MOST_BARS);
  const bars = rows.flatMap(({ value }, index) => {
    if (index % each) return [];
    const group = rows.slice(index, index + each);
    const count = sum(group.map(({ count }) => count));
    const from = format(value);
    const name = group.length > 1 ? worded('page.chart.band', { from, to: format(group.at(-1)!.value) }) : from;
    return {
      from,
      name,
      count,
      share: total && count / total,
      exact: sum(group.map(({ probability }) => probability ?? 0)),
    };
  });
  const step = stepFor(Math.max(...bars.flatMap(({ share, exact }) => [share, exact])) || 0.2);
  const height = (share: number): string => `${(100 * share) / (4 * step)}%`;
  const widest = Math.max(...bars.map(({ from }) => from.length));
  const labelEvery = Math.ceil(bars.length / Math.min(MOST_LABELS, AXIS_LETTERS / (widest + 1)));

  return (
    <figure class="histogram">
      <figcaption class="row spread">
        <strong>{title}</strong>
        <span class="row hint">
          <span class="key observed">{worded('page.chart.observed')}</span>
          {theory && <span class="key exact">{worded('page.chart.theory')}</span>}
        </span>
      </figcaption>
      <div class="plot" role="img" aria-label={worded('page.chart.described', { title })}>
        <div class="scale">
          {[4, 3, 2, 1, 0].map((line) => (
            <span>{percent(line * step)}</span>
          ))}
        </div>
        <div class="bars">
          {bars.map(({ from, name, count, share, exact }, index) => (
            <div key={name} title={worded('page.chart.bar', { name, count })}>
              <i class="observed" style={{ height: height(share) }} />
              {theory && <i class="exact" style={{ bottom: height(exact) }} />}
              {index % labelEvery === 0 && <span>{from}</span>}
            </div>
          ))}
        </div>
      </div>
      <p class="hint centred">{valueName}</p>
      <details>
        <summary>{worded('page.chart.numbers')}</summary>
        <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
          <table>
            <tr>
              <th>{valueName}</th>
              <th class="number">{worded('page.chart.count')}</th>
              <th class="number">{worded('page.chart.share')}</th>
              {theory && <th class="number">{worded('page.chart.exact')}</th>}
            </tr>
            {bars.map(({ name, count, share, exact }) => (
              <tr key={name}>
                <td>{name}</td>
                <td class="number">{count.toLocaleString(language())}</td>
                <td class="number">{percent(share)}</td>
                {theory && <td class="number">{percent(exact)}</td>}
              </tr>
            ))}
          </table>
        </div>
      </details>
    </figure>
  );
}

/** The smallest round step of which four reach this high. */
const stepFor = (highest: number): number =>
  [0.001, 0.0025, 0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.15, 0.2].find((step) => 4 * step >= highest) ?? 0.25;
