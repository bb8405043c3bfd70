import type { JSX } from 'preact';
import type { Schemas } from './api.js';
import { Histogram } from './histogram.js';

interface Props {
  found: Schemas['Simulation'];
  title: string;
  valueName: string;
  format?: (score: number) => string;
}

/** The scores that an experiment gave. */
export const ScoreChart = ({ found, ...labels }: Props): JSX.Element => (
  <div class="card">
    <Histogram {...labels} rows={found.histogram.map(({ score, ...rest }) => ({ value: score, ...rest }))} />
  </div>
);
