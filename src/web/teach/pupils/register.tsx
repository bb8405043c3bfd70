import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { PupilName } from '../../common/pupil-name.js';
import { toggleItem } from '../../common/toggle-item.js';
import { NewCards } from './cards.js';
import { listPlayerIds } from './members.js';
import { MoveUp } from './move-up.js';
import { PupilDialog } from './pupil.js';

interface Props {
  classId: string;
  members: Schemas['Member'][];
}

export function Register({ classId, members }: Props): JSX.Element {
  const [ticks, setTicks] = useState<string[]>([]);
  // The rest of the path is the id of the pupil whose dialog is open.
  const [path, navigate] = useLocation();
  const showDialog = (playerId = ''): void => navigate(`/${playerId}`, { replace: true });
  const [dialog, setDialog] = useState<'cards' | 'move-up'>();
  const belonging = members.filter(({ belongs }) => belongs);
  const ticked = belonging.filter(({ playerId }) => ticks.includes(playerId));
  const open = members.find(({ playerId }) => path === `/${playerId}`);
  const toggle = (id: string): void => setTicks(toggleItem(ticks, id));
  // Ticked pupils who have since left must not turn into everyone.
  const dialogProps = { classId, pupils: ticks.length ? ticked : belonging, onClose: () => setDialog(undefined) };
  return (
    <section class="card stack">
      <h2>{t('teach.pupils.count', { count: members.length })}</h2>
      {!members.length && <p>{t('teach.pupils.none')}</p>}
      {belonging.length > 0 && (
        <div class="row">
          <button disabled={!dialogProps.pupils.length} onClick={() => setDialog('cards')}>
            {t('teach.cards.new')}
          </button>
          <button disabled={!dialogProps.pupils.length} onClick={() => setDialog('move-up')}>
            {t('teach.move-up.button')}
          </button>
          <button class="quiet" onClick={() => setTicks(ticks.length ? [] : listPlayerIds(belonging))}>
            {ticks.length ? t('teach.pupils.tick-none') : t('teach.pupils.tick-all')}
          </button>
          <p class="hint">
            {ticks.length ? t('teach.pupils.for-ticked', { count: ticked.length }) : t('teach.pupils.for-all')}
          </p>
        </div>
      )}
      <ul class="register">
        {members.map((member) => (
          <li key={member.playerId}>
            <label class="check">
              <input
                type="checkbox"
                disabled={!member.belongs}
                checked={ticked.includes(member)}
                onChange={() => toggle(member.playerId)}
              />
              <span id={member.playerId}>
                <PupilName pupil={member} />
              </span>
            </label>
            {!member.belongs && <span class="badge">{t('teach.pupils.own-account')}</span>}
            {!member.cardOpensClass && <span class="badge">{t('teach.pupils.card-closed')}</span>}
            <span class="hint who">{t('teach.pupils.in-public', { name: member.publicName })}</span>
            <button class="quiet" aria-describedby={member.playerId} onClick={() => showDialog(member.playerId)}>
              {t('teach.change')}
            </button>
          </li>
        ))}
      </ul>
      {belonging.length > 0 && (
        <details>
          <summary>{t('teach.cards.opens.title')}</summary>
          <p>{t('teach.cards.opens')}</p>
        </details>
      )}
      {open && <PupilDialog classId={classId} member={open} onClose={() => showDialog()} />}
      {dialog === 'cards' && <NewCards {...dialogProps} />}
      {dialog === 'move-up' && <MoveUp {...dialogProps} />}
    </section>
  );
}
