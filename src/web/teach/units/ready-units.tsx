import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { forgetDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { UnitShelf } from './shelf.js';

interface Props {
  classId: string;
  /** Is given the new assignments, in the lesson's order. */
  onSet: (set: Schemas['Assignment'][]) => void;
}

export function ReadyUnits({ classId: id, onSet }: Props): JSX.Element {
  const set = useAction(async ({ version, title, assignments }: Schemas['ReadyUnit']) => {
    const body = { version, title, assignments };
    const { items } = await must(api.POST('/v1/classes/{id}/unit', { params: { path: { id } }, body }));
    forgetDraft(`notes ${id}`);
    onSet(items);
  });
  const setButton = (unit: Schemas['ReadyUnit']): JSX.Element => (
    <button class="primary" aria-busy={set.busy} onClick={() => set.run(unit)}>
      {t('teach.units.set')}
    </button>
  );
  return <UnitShelf draft={`notes ${id}`} offer={setButton} refused={set.refusal} />;
}
