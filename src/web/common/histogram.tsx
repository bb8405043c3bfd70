import type { JSX } from 'preact';
import { range, sum } from '../../domain/numbers.js';
import { areSmall, toBars, type Frequency } from './bars.js';
import { numeral, t } from './messages.js';
import { findTicks } from './ticks.js';
import { formatChance } from './words.js';
import './histogram.css';

interface Props {
  title: string;
  /** What a value is, such as "Dice total". */
  valueName: string;
  /** Ascending. */
  rows: Frequency[];
  format?: (value: number) => string;
  /** Measures upright bars in counts and not in shares, so that they grow as results come in. */
  inCounts?: boolean;
  /** The value whose bar stands out. */
  marked?: number;
}

const MOST_LABELS = 12;

/**
 * What happened, as bars, under marks for what should. The same figures are in a table for those who cannot see it.
 * Large values, such as money, go down the side, where each has room for its label.
 */
export function Histogram({ title, valueName, rows, format = numeral, inCounts, marked }: Props): JSX.Element {
  const total = sum(rows.map(({ count }) => count));
  const theory = rows.some(({ probability }) => probability !== null);
  const sideways = !areSmall(rows);
  const bars = toBars(rows).map(({ from, below, count, probability }) => ({
    isMarked: from === marked,
    label: format(from),
    name: below ? t('page.chart.band', { from: format(from), to: format(below) }) : format(from),
    below,
    count,
    share: total && count / total,
    exact: probability,
  }));
  const highest = Math.max(...bars.flatMap(({ share, exact }) => [share, exact])) || 0.2;
  // Along the top, a phone has room for the labels of only three lines.
  const step = inCounts ? findTicks(0, Math.max(10, highest * total), 5)[1]! : chooseStep(highest, sideways ? 4 : 6);
  const steps = inCounts ? 5 : sideways ? 4 : Math.ceil(highest / step);
  const along = (share: number): string => `${(100 * share * (inCounts ? total : 1)) / (steps * step)}%`;
  const labelEvery = sideways ? 1 : [1, 2, 5, 10].find((every) => bars.length <= every * MOST_LABELS)!;
  const end = bars.at(-1)?.below && format(bars.at(-1)!.below!);
  const letters = Math.max(...[end || '', ...bars.map(({ label }) => label)].map(({ length }) => length));

  return (
    <figure class="histogram">
      <figcaption class="row spread">
        <strong>{title}</strong>
        <span class="row hint">
          <span class="key observed">{t('page.chart.observed')}</span>
          {theory && <span class="key exact">{inCounts ? t('page.chart.expected') : t('page.chart.theory')}</span>}
        </span>
      </figcaption>
      {sideways && <p class="hint">{valueName}</p>}
      <div
        class={`plot ${sideways ? 'sideways' : 'upright'} ${end ? 'banded' : ''}`}
        style={{ '--letters': letters, '--steps': steps, '--bars': bars.length }}
        dir="ltr"
        role="img"
        aria-label={t('page.chart.described', { title })}
      >
        <div class="scale">
          {(sideways ? [0, 2, 4] : range(0, steps).reverse()).map((line) => (
            <span>{(inCounts ? numeral : formatChance)(line * step)}</span>
          ))}
        </div>
        <div class="bars">
          {bars.map(({ isMarked, label, name, count, share, exact }, index) => (
            <div key={name} class={isMarked ? 'followed' : undefined} title={t('page.chart.bar', { name, count })}>
              <i class="observed" style={{ '--along': along(share) }} />
              {theory && <i class="exact" style={{ '--along': along(exact) }} />}
              {index % labelEvery === 0 && <span class={index % (2 * labelEvery) ? 'between' : ''}>{label}</span>}
              {end && index === bars.length - 1 && <span class="end">{end}</span>}
            </div>
          ))}
        </div>
      </div>
      {!sideways && <p class="hint centred">{valueName}</p>}
      <details>
        <summary>{t('page.chart.numbers')}</summary>
        <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
          <table>
            <tr>
              <th>{valueName}</th>
              <th class="number">{t('page.chart.count')}</th>
              <th class="number">{t('page.chart.share')}</th>
              {theory && <th class="number">{t('page.chart.exact')}</th>}
            </tr>
            {bars.map(({ name, count, share, exact }) => (
              <tr key={name}>
                <td>{name}</td>
                <td class="number">{numeral(count)}</td>
                <td class="number">{formatChance(share)}</td>
                {theory && <td class="number">{formatChance(exact)}</td>}
              </tr>
            ))}
          </table>
        </div>
      </details>
    </figure>
  );
}

/** The smallest round step that reaches this high within so many steps. */
const chooseStep = (highest: number, steps: number): number =>
  [0.001, 0.0025, 0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.2].find((step) => steps * step >= highest) ?? 0.25;
