import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { pagesOf } from './registry.js';

/** Nothing is drawn while the two are of different games, as they are for a moment when a teacher changes the game. */
export function ClassCharts({
  work,
  summary,
}: {
  work: Schemas['Assignment'];
  summary: Schemas['Summary'];
}): JSX.Element | null {
  const Charts = pagesOf(work.game).ClassCharts;
  return Charts && summary.game === work.game ? (
    <Charts summary={summary} rules={work.rules} theory={work.showTheory} sameDice={work.sameDice} />
  ) : null;
}
