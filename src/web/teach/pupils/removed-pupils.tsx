import type { JSX } from 'preact';
import { api, everyItem, must, type Schemas } from '../../common/api.js';
import { useAction, useFollowed } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { PupilName } from '../../common/pupil-name.js';
import { timeInWords } from '../../common/words.js';
import { Risky } from '../risky.js';
import { ErasePupil } from './erase-pupil.js';
import './removed-pupils.css';

interface Props {
  own: Schemas['Class'];
  /** The list is read again as soon as this changes. */
  memberCount: number;
  onChange: () => void;
}

const readRemoved = (id: string): Promise<Schemas['RemovedMember'][]> =>
  everyItem((query) => must(api.GET('/v1/classes/{id}/removed-members', { params: { path: { id }, query } })));

export function RemovedPupils({ own: { id, archived }, memberCount, onChange }: Props): JSX.Element {
  const { data: removed = [], refusal, reload } = useFollowed(() => readRemoved(id), [id, memberCount]);
  const paramsFor = (playerId: string): { params: { path: { id: string; playerId: string } } } => ({
    params: { path: { id, playerId } },
  });
  const restore = useAction(async (playerId: string) => {
    await must(api.POST('/v1/classes/{id}/removed-members/{playerId}/restore', paramsFor(playerId)));
    // The button that had the focus is about to go.
    moveFocus(document.querySelector<HTMLElement>('h1'));
    onChange();
    reload();
  });
  const forget = (playerId: string): Promise<void> =>
    must(api.DELETE('/v1/classes/{id}/removed-members/{playerId}', paramsFor(playerId))).then(reload);

  if (!removed.length) return <Refusal text={refusal} />;
  return (
    <section class="card stack">
      <h2>{worded('teach.removed.title')}</h2>
      <p class="hint">{worded('teach.removed.about')}</p>
      <ul class="removed-pupils">
        {removed.map((pupil) => (
          <li key={pupil.playerId} class="row spread">
            <span class="who" id={`removed-${pupil.playerId}`}>
              <PupilName pupil={pupil} />
            </span>
            <span class="hint">{worded('teach.removed.until', { time: timeInWords(pupil.restorableUntil) })}</span>
            <div class="row" role="group" aria-labelledby={`removed-${pupil.playerId}`}>
              {!archived && (
                <button aria-busy={restore.busy} onClick={() => restore.run(pupil.playerId)}>
                  {worded('teach.removed.restore')}
                </button>
              )}
              <Risky deed="forget-pupil" act={() => forget(pupil.playerId)} />
              {pupil.madeByClass && <ErasePupil classId={id} playerId={pupil.playerId} onErased={reload} />}
            </div>
          </li>
        ))}
      </ul>
      <Refusal text={restore.refusal ?? refusal} />
    </section>
  );
}
