import type { ComponentChildren, JSX } from 'preact';
import { t } from '../common/messages.js';
import { formatTime } from '../common/words.js';

/** Labelled values, which wrap on a phone where a table's columns would not fit. */
export const Facts = ({ facts }: { facts: [label: string, value: ComponentChildren][] }): JSX.Element => (
  <dl class="facts">
    {facts.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>
          <bdi>{value}</bdi>
        </dd>
      </div>
    ))}
  </dl>
);

export const formatTimeOrNever = (time: string | null): string => (time ? formatTime(time) : t('admin.never'));
