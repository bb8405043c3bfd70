import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Field, Form, Refusal } from '../common/parts.js';
import { faultInWords } from '../common/server-words.js';
import { pagesOf } from '../games/registry.js';
import { RuleFields, type Beside } from './rule-fields.js';
import { rulesFrom } from './rules-form.js';

interface Props {
  games: Schemas['Game'][];
  /** The assignment to change, if it is not a new one. */
  work?: Schemas['Assignment'];
  submit: string;
  save: (terms: Schemas['AssignmentChange']) => Promise<unknown>;
}

/** A time as `datetime-local` wants it, on this device's clock. */
function onLocalClock(time: string | null | undefined): string {
  if (!time) return '';
  const date = new Date(time);
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const momentOf = (local: string | undefined): string | null => (local ? new Date(local).toISOString() : null);

/** Takes the teacher to a refused field, which may be folded away. */
function reveal(field: HTMLElement | null): void {
  field?.closest('details')?.setAttribute('open', '');
  field?.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

export function AssignmentForm({ games, work, submit, save }: Props): JSX.Element {
  const [chosen, choose] = useState<{ game?: string; preset?: string }>({ game: work?.game, preset: work?.preset });
  const game = games.find(({ id }) => id === chosen.game) ?? games[0]!;
  const preset = game.presets.find(({ id }) => id === chosen.preset) ?? game.presets[0]!;
  const rules = work?.game === game.id && work.preset === preset.id ? work.rules : preset.rules;
  const usualTitle = worded('teach.form.usual-title', { game: game.name, preset: preset.name });
  const fields = pagesOf(game.id).ruleFields?.() ?? [];

  const action = useAction((form: Record<string, string>) =>
    save({
      title: form.title?.trim() || usualTitle,
      game: game.id,
      preset: preset.id,
      rules: { ...rules, ...rulesFrom(fields, form) },
      attempts: form.attempts ? Number(form.attempts) : null,
      opensAt: momentOf(form.opensAt),
      closesAt: momentOf(form.closesAt),
      advice: 'advice' in form,
    }),
  );
  const adviceOn = (field: string): string | undefined =>
    field === 'title' || field === 'opensAt' || field === 'closesAt'
      ? worded(`teach.advice.${field}`)
      : fields.find(({ rule }) => `rules.${rule}` === field)?.advice;
  const beside: Beside = (field, control, layout) => {
    const fault = action.faults?.find((each) => each.field === field);
    return (
      <div class={layout} ref={fault && fault === action.faults![0] ? reveal : undefined}>
        {control}
        <Refusal text={fault && faultInWords(fault, adviceOn(field))} />
      </div>
    );
  };
  const input = (name: string, label: string, attributes: object): JSX.Element =>
    beside(
      name,
      <Field label={label}>
        <input name={name} autocomplete="off" {...attributes} />
      </Field>,
    );

  return (
    <Form
      action={{
        ...action,
        refusal: action.faults ? worded('teach.form.refused') : action.refusal,
      }}
      submit={submit}
    >
      <div class="fields">
        <Field label={worded('page.game')}>
          <select value={game.id} onChange={({ currentTarget }) => choose({ game: currentTarget.value })}>
            {games.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </Field>
        <Field label={worded('page.version')}>
          <select
            value={preset.id}
            onChange={({ currentTarget }) => choose({ game: game.id, preset: currentTarget.value })}
          >
            {game.presets.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </Field>
        {input('title', worded('teach.form.title'), { defaultValue: work?.title, placeholder: usualTitle })}
      </div>
      <p class="hint">{preset.description}</p>
      {fields.length > 0 && (
        <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
          <summary>{worded('teach.form.rules')}</summary>
          <p class="hint">{worded('teach.form.rules-about')}</p>
          <RuleFields key={`${game.id} ${preset.id}`} fields={fields} rules={rules} beside={beside} />
        </details>
      )}
      <div class="fields">
        {input('attempts', worded('teach.form.attempts'), {
          type: 'number',
          min: 1,
          max: 1000,
          placeholder: worded('teach.form.no-limit'),
          defaultValue: work?.attempts ?? '',
        })}
        {input('opensAt', worded('teach.form.opens'), {
          type: 'datetime-local',
          defaultValue: onLocalClock(work?.opensAt),
        })}
        {input('closesAt', worded('teach.form.closes'), {
          type: 'datetime-local',
          defaultValue: onLocalClock(work?.closesAt),
        })}
        <label class="check">
          <input name="advice" type="checkbox" defaultChecked={work?.advice} /> {worded('teach.form.hints')}
        </label>
      </div>
    </Form>
  );
}
