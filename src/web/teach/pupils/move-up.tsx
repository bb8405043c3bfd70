import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must } from '../../common/api.js';
import { inCurrency } from '../../common/currency.js';
import { useAction } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { Dialog, Field, Form, Refusal } from '../../common/parts.js';
import { goTo } from '../place.js';
import { useTaught } from '../taught.js';
import { idsOf, type ForMany } from './members.js';

export function MoveUp({ classId, pupils, onClose }: ForMany): JSX.Element {
  const { data: taught = [], refusal, reload } = useTaught();
  const [into, setInto] = useState('');
  const move = useAction(async ({ name }: Record<string, string>) => {
    const id = into || (await must(api.POST('/v1/classes', { body: { name: name!, ...inCurrency() } }))).id;
    // Should the rest fail, another try must not make another class.
    setInto(id);
    reload();
    await must(api.POST('/v1/classes/{id}/members', { params: { path: { id } }, body: { playerIds: idsOf(pupils) } }));
    goTo(id, 'pupils');
  });
  return (
    <Dialog title={worded('teach.move-up.title')} onClose={onClose}>
      <p>{worded('teach.move-up.about')}</p>
      <Form action={move} submit={worded('teach.move-up.go', { count: pupils.length })}>
        <Field label={worded('teach.move-up.into')}>
          <select value={into} onChange={({ currentTarget }) => setInto(currentTarget.value)}>
            <option value="">{worded('teach.move-up.new')}</option>
            {taught.map(({ id, name }) => id !== classId && <option value={id}>{name}</option>)}
          </select>
        </Field>
        {!into && (
          <Field label={worded('teach.class.name')}>
            <input name="name" required autocomplete="off" />
          </Field>
        )}
      </Form>
      <Refusal text={refusal} />
    </Dialog>
  );
}
