import type { JSX } from 'preact';
import type { RunningMean } from '../../../domain/lab/statistics.js';
import { numeral, t } from '../../common/messages.js';
import { Plot } from './plot.js';

interface Props {
  title: string;
  /** What is counted along the bottom, such as "Rolls". */
  countName: string;
  points: RunningMean[];
  /** How many results to draw so far. The axes are already those of all the points, so that they keep still. */
  shown: number;
  /** What the upright axis must reach, whatever the results. */
  including: number[];
  exact?: { name: string; value: number };
  format: (value: number) => string;
}

/** A mean or a relative frequency as it settles. */
export function RunningChart({ title, countName, points, shown, including, exact, format }: Props): JSX.Element {
  const heights = [...points.map(([, mean]) => mean), ...including, ...(exact ? [exact.value] : [])];
  const drawn = points.filter(([count]) => count <= shown);
  const tip = drawn.at(-1);
  const [count, latest] = points.at(-1) ?? [0];
  return (
    <Plot
      title={title}
      description={latest === undefined ? title : t('play.lab.running.described', { title, value: format(latest) })}
      acrossName={countName}
      across={{ lowest: 0, highest: Math.max(10, count), format: numeral }}
      up={{ lowest: Math.min(...heights), highest: Math.max(...heights), format }}
      exactName={exact?.name}
      draw={(x, y) => (
        <>
          {exact && <path class="exact" d={`M0 ${y(exact.value)}H100`} />}
          <polyline points={drawn.map(([count, mean]) => `${x(count)},${y(mean)}`).join(' ')} />
          {tip && <path class="tip" d={`M${x(tip[0])} ${y(tip[1])}h0.001`} />}
        </>
      )}
    />
  );
}
