import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { paragraph, formatTime } from '../common/words.js';
import { describeTrouble } from './troubles.js';

/** Whether the results show the whole course, or only those who have opened a link. */
export function Roster({ classId: id }: { classId: string }): JSX.Element {
  const [roster, setRoster] = useState<Schemas['Roster']>();
  const read = useAction(async () =>
    setRoster(await must(api.POST('/v1/classes/{id}/roster', { params: { path: { id } } }))),
  );
  useEffect(read.run, []);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('launch.roster.title')}</h2>
        {roster?.offered !== false && (
          <button aria-busy={read.busy} onClick={() => read.run()}>
            {t('launch.roster.again')}
          </button>
        )}
      </div>
      <p role="status">{read.busy ? t('launch.roster.reading') : roster && describeRoster(roster)}</p>
      <Refusal
        text={read.refusal ?? (roster?.error ? paragraph(t('launch.roster.short'), describeTrouble(roster.error)) : '')}
      />
    </section>
  );
}

function describeRoster({ offered, readAt }: Schemas['Roster']): string {
  if (!offered) return t('launch.roster.not-offered');
  return readAt ? t('launch.roster.read', { time: formatTime(readAt) }) : t('launch.roster.unread');
}
