import type { JSX } from 'preact';
import { api, everyItem, must, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction, useLoad } from '../../common/hooks.js';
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
  const { data: units = [], refusal } = useLoad(
    () => everyItem((query) => must(api.GET('/v1/units', { params: { query } }))),
    [],
  );
  const [readId, read] = useDraft<string | undefined>(`notes ${id}`, undefined);
  const reading = units.find((unit) => unit.id === readId);
  const set = useAction(async ({ version, title, assignments }: Schemas['ReadyUnit']) => {
    const games = (await must(api.GET('/v1/games'))).items;
    const fairlyRanked = assignments.map((work) => {
      const { rules } = games.find(({ id }) => id === work.game)!.presets.find(({ id }) => id === work.preset)!;
      return { ...work, metric: metricsFor(work.game, { ...rules, ...work.rules })[0] };
    });
    const body = { version, title, assignments: fairlyRanked };
    const { items } = await must(api.POST('/v1/classes/{id}/unit', { params: { path: { id } }, body }));
    read(undefined);
    onSet(items);
  });
  const setButton = (unit: Schemas['ReadyUnit']): JSX.Element => (
    <button class="primary" aria-busy={set.busy} onClick={() => set.run(unit)}>
      {worded('teach.units.set')}
    </button>
  );
  if (reading) {
    return (
      <Notes unit={reading}>
        {setButton(reading)}
        <button onClick={() => read(undefined)}>{worded('teach.units.back')}</button>
        <Refusal text={set.refusal} />
      </Notes>
    );
  }
  return (
    <section class="stack">
      <Title as="h2">{worded('teach.units.title')}</Title>
      <Refusal text={refusal ?? set.refusal} />
      <div class="columns">
        {units.map((unit) => (
          <section class="card stack" aria-label={unit.title}>
            <h3>{unit.title}</h3>
            <p>{unit.summary}</p>
            <div class="row">
              {setButton(unit)}
              <button onClick={() => read(unit.id)}>{worded('teach.units.notes')}</button>
            </div>
          </section>
        ))}
      </div>
    </section>
  );
}
