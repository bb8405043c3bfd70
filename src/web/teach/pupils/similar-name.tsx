import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { indexSimilarPupils, type NamedPupil } from '../../../domain/similar-names.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { numberedName } from '../../common/pupil-name.js';
import { readMembers } from './members.js';

interface RenameCheck {
  /** Whether the change may be saved. If not, `question` appears, and the teacher's tick there lets it through. */
  allows: (changes: Partial<NamedPupil>) => Promise<boolean>;
  question: JSX.Element | undefined;
}

/** Asks before a pupil is given a name or reference that looks like a classmate's. */
export function useRenameCheck(classId: string, member: Schemas['Member']): RenameCheck {
  const [asked, setAsked] = useState<{ other: Schemas['Member']; confirmed: boolean }>();
  async function allows(changes: Partial<NamedPupil>): Promise<boolean> {
    const classmates = (await readMembers(classId)).filter(({ playerId }) => playerId !== member.playerId);
    const findSimilar = indexSimilarPupils(classmates);
    // Namesakes who are on the register already need no question.
    const known = findSimilar(member);
    const other = findSimilar({ ...member, ...changes }).find((classmate) => !known.includes(classmate));
    if (!other || (asked?.confirmed && asked.other.playerId === other.playerId)) return true;
    setAsked({ other, confirmed: false });
    return false;
  }
  const question = asked && (
    <div class="card warning">
      <p class="who" role="alert">
        {t('teach.pupils.similar', { name: numberedName(asked.other) })}
      </p>
      <label class="check">
        <input
          type="checkbox"
          checked={asked.confirmed}
          onChange={() => setAsked({ ...asked, confirmed: !asked.confirmed })}
        />
        {t('teach.list.answer.repeated')}
      </label>
    </div>
  );
  return { allows, question };
}
