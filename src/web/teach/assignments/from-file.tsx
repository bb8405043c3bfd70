import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { LARGE_BODY_LIMIT } from '../../../domain/limits.js';
import { api, must, type Schemas } from '../../common/api.js';
import { forgetDraft, useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Field, Form, Refusal, Title } from '../../common/parts.js';
import { assignmentPath } from '../paths.js';
import { ShiftField, toShiftFields } from './shift.js';

/** Only as much is checked as the page needs to list it. The server judges the rest. */
async function readUnitFile(file: File): Promise<Schemas['Unit'] | undefined> {
  try {
    const unit = JSON.parse(await file.text()) as Schemas['Unit'];
    return unit.assignments.length && unit.assignments.every(({ title }) => typeof title === 'string')
      ? unit
      : undefined;
  } catch {
    return undefined;
  }
}

export function FromFile({ classId: id }: { classId: string }): JSX.Element {
  const [, navigate] = useLocation();
  const draft = `file ${id}`;
  const [{ unit, days }, setDraft] = useDraft<{ unit?: Schemas['Unit']; days: string }>(draft, { days: '' });
  const [refusal, setRefusal] = useState<string>();
  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    const large = file.size > LARGE_BODY_LIMIT;
    const found = large ? undefined : await readUnitFile(file);
    setDraft({ unit: found, days });
    const { name } = file;
    if (large) setRefusal(t('teach.file.too-large', { name, megabytes: LARGE_BODY_LIMIT / 2 ** 20 }));
    else setRefusal(found ? undefined : t('teach.file.not-a-unit', { name }));
  }
  const set = useAction(async () => {
    const body = { ...unit!, ...toShiftFields(days) };
    const { items } = await must(api.POST('/v1/classes/{id}/unit', { params: { path: { id } }, body }));
    forgetDraft(draft);
    navigate(assignmentPath(items[0]!));
  });
  return (
    <section class="card stack">
      <Title as="h2">{t('teach.file.title')}</Title>
      <Field label={t('teach.file.choose')}>
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => void choose(currentTarget.files?.[0])}
        />
      </Field>
      <Refusal text={refusal} />
      {unit && (
        <>
          <ol class="who">
            {unit.assignments.map(({ title }) => (
              <li>
                <bdi>{title}</bdi>
              </li>
            ))}
          </ol>
          <Form action={set} submit={t('teach.file.set', { count: unit.assignments.length })}>
            <ShiftField days={days} onInput={(days) => setDraft({ unit, days })} />
          </Form>
        </>
      )}
    </section>
  );
}
