import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { paragraph, timeInWords } from '../common/words.js';
import { troubleInWords } from './troubles.js';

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
        <h2>{worded('launch.roster.title')}</h2>
        {roster?.offered !== false && (
          <button aria-busy={read.busy} onClick={() => read.run()}>
            {worded('launch.roster.again')}
          </button>
        )}
      </div>
      <p role="status">{read.busy ? worded('launch.roster.reading') : roster && stateOf(roster)}</p>
      <Refusal
        text={
          read.refusal ?? (roster?.error ? paragraph(worded('launch.roster.short'), troubleInWords(roster.error)) : '')
        }
      />
    </section>
  );
}

function stateOf({ offered, readAt }: Schemas['Roster']): string {
  if (!offered) return worded('launch.roster.not-offered');
  return readAt ? worded('launch.roster.read', { time: timeInWords(readAt) }) : worded('launch.roster.unread');
}
