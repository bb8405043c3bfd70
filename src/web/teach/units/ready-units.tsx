import type { ComponentChildren, JSX } from 'preact';
import { api, everyItem, must, type Schemas } from '../../common/api.js';
import { inCurrency } from '../../common/currency.js';
import { forgetDraft, useDraft } from '../../common/drafts.js';
import { useAction, useWorded } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { Refusal, Title } from '../../common/parts.js';
import { metricsFor } from '../../games/metrics.js';
import { Notes } from './notes.js';

interface Props {
  classId: string;
  /** Is given the new assignments, in the lesson's order. */
  onSet: (set: Schemas['Assignment'][]) => void;
}

export function ReadyUnits({ classId: id, onSet }: Props): JSX.Element {
  const set = useAction(async ({ version, title, assignments }: Schemas['ReadyUnit']) => {
    const games = (await must(api.GET('/v1/games'))).items;
    const fairlyRanked = assignments.map((work) => {
      const { rules } = games.find(({ id }) => id === work.game)!.presets.find(({ id }) => id === work.preset)!;
      return { ...work, metric: metricsFor(work.game, { ...rules, ...work.rules })[0] };
    });
    const body = { version, title, assignments: fairlyRanked };
    const { items } = await must(api.POST('/v1/classes/{id}/unit', { params: { path: { id } }, body }));
    forgetDraft(`notes ${id}`);
    onSet(items);
  });
  const setButton = (unit: Schemas['ReadyUnit']): JSX.Element => (
    <button class="primary" aria-busy={set.busy} onClick={() => set.run(unit)}>
      {worded('teach.units.set')}
    </button>
  );
  return <UnitShelf draft={`notes ${id}`} offer={setButton} refused={set.refusal} />;
}

interface ShelfProps {
  /** The name under which the open notes outlast a reload. */
  draft: string;
  /** The buttons that take a lesson. */
  offer: (unit: Schemas['ReadyUnit']) => ComponentChildren;
  refused?: string;
}

export function UnitShelf({ draft, offer, refused }: ShelfProps): JSX.Element {
  const { data: units = [], refusal } = useWorded(
    () => everyItem((query) => must(api.GET('/v1/units', { params: { query: { ...query, ...inCurrency() } } }))),
    [],
  );
  const [readId, read] = useDraft<string | undefined>(draft, undefined);
  const reading = units.find((unit) => unit.id === readId);
  if (reading) {
    return (
      <Notes unit={reading}>
        {offer(reading)}
        <button onClick={() => read(undefined)}>{worded('teach.units.back')}</button>
        <Refusal text={refused} />
      </Notes>
    );
  }
  return (
    <section class="stack">
      <Title as="h2">{worded('teach.units.title')}</Title>
      <Refusal text={refusal ?? refused} />
      <div class="columns">
        {units.map((unit) => (
          <section class="card stack" aria-label={unit.title}>
            <h3>{unit.title}</h3>
            <p>{unit.summary}</p>
            <div class="row">
              {offer(unit)}
              <button onClick={() => read(unit.id)}>{worded('teach.units.notes')}</button>
            </div>
          </section>
        ))}
      </div>
    </section>
  );
}
