import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { PupilName } from '../../common/pupil-name.js';
import { toggleItem } from '../../common/toggle-item.js';
import { listPlayerIds } from '../pupils/members.js';

interface Props {
  legend: string;
  members: Schemas['Member'][];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

export function PupilTicks({ legend, members, ticked, onChange }: Props): JSX.Element {
  const toggle = (id: string): void => onChange(toggleItem(ticked, id));
  return (
    <fieldset>
      <legend>
        <strong>{legend}</strong>
      </legend>
      <button type="button" class="quiet" onClick={() => onChange(ticked.length ? [] : listPlayerIds(members))}>
        {ticked.length ? t('teach.tournaments.tick-none') : t('teach.tournaments.tick-all')}
      </button>
      <div class="ticks">
        {members.map((pupil) => (
          <label key={pupil.playerId} class="check">
            <input type="checkbox" checked={ticked.includes(pupil.playerId)} onChange={() => toggle(pupil.playerId)} />
            <span>
              <PupilName pupil={pupil} />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
