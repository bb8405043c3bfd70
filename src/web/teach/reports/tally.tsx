import type { JSX } from 'preact';
import { t } from '../../common/messages.js';

interface Tallied {
  label: string;
  count: number;
  /** Says that this one is right, or best. */
  badge?: string;
}

/** How many gave each answer, as labelled bars. */
export function Tally({ rows }: { rows: Tallied[] }): JSX.Element {
  const most = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <ul class="tally" dir="ltr">
      {rows.map(({ label, count, badge }) => (
        <li class={badge ? 'right' : undefined}>
          <span class="who">
            <bdi>{label}</bdi> {badge && <span class="badge finished">{badge}</span>}
          </span>
          <span class="bar">
            <i style={{ inlineSize: `${(85 * count) / most}%` }} />
            <strong>{t('teach.tally.count', { count })}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
