import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { MOST_IN_A_UNIT } from '../../../domain/limits.js';
import { api, createRefusal, describeError, must, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { markedUp, t } from '../../common/messages.js';
import { Form, Refusal, Title } from '../../common/parts.js';
import { toggleItem } from '../../common/toggle-item.js';
import { classPath } from '../paths.js';
import { useAssignments, useTaughtClasses } from '../queries.js';
import { QueryError } from '../query-error.js';
import { download } from '../../common/download.js';
import { ShiftField, toShiftFields } from './shift.js';

interface Props {
  classId: string;
  /** The one assignment to begin with, in place of them all. */
  only?: string;
}

interface Outcome {
  to: Schemas['Class'];
  count?: number;
  refusal?: string;
}

/** Copies assignments to other classes, or saves them as a file. */
export function Copy({ classId: id, only }: Props): JSX.Element {
  const taught = useTaughtClasses();
  const { data: all = [], error } = useAssignments(id);
  const others = taught.data?.filter((each) => each.id !== id) ?? [];
  const canCopy = others.length > 0;
  // `works` holds the ticked assignments. Browsers have stored drafts under that name.
  const [draft, setDraft] = useDraft<{ works?: string[]; classes: string[]; days: string }>(`copy ${id} ${only}`, {
    classes: [],
    days: '',
  });
  const tickedIds = all
    .map((each) => each.id)
    .filter((each) => draft.works?.includes(each) ?? (!only || each === only));
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  function readUnit(): Promise<Schemas['Unit']> {
    if (!tickedIds.length) throw createRefusal(t('teach.copy.no-work'));
    const query = { assignmentIds: tickedIds.length < all.length ? tickedIds : undefined };
    const querySerializer = { array: { style: 'form', explode: false } } as const;
    return must(api.GET('/v1/classes/{id}/unit', { params: { path: { id }, query }, querySerializer }));
  }
  const copy = useAction(async () => {
    const targets = others.filter((each) => draft.classes.includes(each.id));
    setOutcomes([]);
    if (!targets.length) throw createRefusal(t('teach.copy.no-class'));
    const body = { ...(await readUnit()), ...toShiftFields(draft.days) };
    const done: Outcome[] = [];
    for (const to of targets) {
      await must(api.POST('/v1/classes/{id}/unit', { params: { path: { id: to.id } }, body })).then(
        ({ items }) => done.push({ to, count: items.length }),
        (error: unknown) => done.push({ to, refusal: describeError(error) }),
      );
      // A class that has its copies is no longer ticked, so that trying again gives it no more.
      const left = targets.filter((each) => !done.some(({ to, count }) => to === each && count));
      setDraft({ ...draft, classes: left.map((each) => each.id) });
      setOutcomes([...done]);
    }
  });
  const save = useAction(async () => {
    const unit = await readUnit();
    download(new Blob([JSON.stringify(unit, null, 2)], { type: 'application/json' }), `${unit.title}.json`);
  });

  return (
    <section class="card stack">
      <Title as="h2">{t('teach.copy.title')}</Title>
      <p class="hint">{t('teach.copy.about', { most: MOST_IN_A_UNIT })}</p>
      <Form
        action={canCopy ? copy : { ...save, refusal: undefined }}
        submit={canCopy ? t('teach.copy.go') : t('teach.copy.save')}
        others={
          canCopy && (
            <button type="button" onClick={() => save.run()}>
              {t('teach.copy.save')}
            </button>
          )
        }
      >
        <Ticks
          legend={t('teach.part.assignments')}
          among={all.map(({ id, title }) => ({ id, name: title }))}
          ticked={tickedIds}
          onChange={(works) => setDraft({ ...draft, works })}
        />
        {canCopy && (
          <Ticks
            legend={t('teach.copy.to')}
            among={others}
            ticked={draft.classes}
            onChange={(classes) => setDraft({ ...draft, classes })}
          />
        )}
        {taught.data && !canCopy && <p>{t('teach.copy.no-others')}</p>}
        {canCopy && <ShiftField days={draft.days} onInput={(days) => setDraft({ ...draft, days })} />}
      </Form>
      <Refusal text={save.refusal} />
      <QueryError error={error ?? taught.error} />
      <div role="status" class="stack">
        {outcomes.map(({ to, count, refusal }) =>
          refusal ? (
            <Refusal text={t('teach.copy.refused', { name: to.name, refusal })} />
          ) : (
            <p>
              {markedUp('teach.copy.done', {
                count: count!,
                name: (
                  <Link href={classPath(to.id, 'assignments')}>
                    <bdi>{to.name}</bdi>
                  </Link>
                ),
              })}
            </p>
          ),
        )}
      </div>
    </section>
  );
}

function Ticks(props: {
  legend: string;
  among: { id: string; name: string }[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}): JSX.Element {
  const { legend, among, ticked, onChange } = props;
  const flip = (id: string): void => onChange(toggleItem(ticked, id));
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {among.map(({ id, name }) => (
        <label class="check" key={id}>
          <input type="checkbox" checked={ticked.includes(id)} onChange={() => flip(id)} /> <bdi>{name}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
