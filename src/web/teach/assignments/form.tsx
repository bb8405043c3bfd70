import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { useDraft, useDraftAction, type Typed } from '../../common/drafts.js';
import { worded } from '../../common/messages.js';
import { Field, fieldsOf, Form, Refusal } from '../../common/parts.js';
import { faultInWords } from '../../common/server-words.js';
import { pagesOf } from '../../games/registry.js';
import { RuleFields, type Beside } from './rule-fields.js';
import { rulesFrom } from './rules-form.js';
import { momentOf, onLocalClock } from './times.js';

interface Props {
  games: Schemas['Game'][];
  /** The assignment to change, if it is not a new one. */
  work?: Schemas['Assignment'];
  /** The name under which what is typed outlasts a reload. */
  draft: string;
  submit: string;
  save: (terms: Schemas['AssignmentChange']) => Promise<unknown>;
  preview?: (terms: Schemas['AssignmentChange']) => void;
}

function usualTitle(game: Schemas['Game'], presetId: string): string {
  const preset = game.presets.find(({ id }) => id === presetId)!;
  return worded('teach.form.usual-title', { game: game.name, preset: preset.name });
}

/** A title that was made from the game is left blank, so that it follows a change of game. */
const ownTitle = (games: Schemas['Game'][], { title, game, preset }: Schemas['Assignment']): string =>
  title ===
  usualTitle(
    games.find(({ id }) => id === game)!,
    preset,
  )
    ? ''
    : title;

/** Takes the teacher to a refused field, which may be folded away. */
function reveal(field: HTMLElement | null): void {
  field?.closest('details')?.setAttribute('open', '');
  field?.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

export function AssignmentForm({ games, work, draft, submit, save, preview }: Props): JSX.Element {
  const [typed, setTyped] = useDraft<Typed>(draft, {});
  const chosen = 'game' in typed ? typed : { game: work?.game, preset: work?.preset };
  /** Another version starts from its own rules. */
  function choose(version: Typed): void {
    const rest = Object.entries(typed).filter(([field]) => field !== 'preset' && !field.startsWith('rules.'));
    setTyped({ ...Object.fromEntries(rest), ...version });
  }
  const game = games.find(({ id }) => id === chosen.game) ?? games[0]!;
  const preset = game.presets.find(({ id }) => id === chosen.preset) ?? game.presets[0]!;
  const rules = work?.game === game.id && work.preset === preset.id ? work.rules : preset.rules;
  const fields = pagesOf(game.id).ruleFields?.() ?? [];

  const termsIn = (form: Record<string, string>): Schemas['AssignmentChange'] => ({
    title: form.title?.trim() || usualTitle(game, preset.id),
    game: game.id,
    preset: preset.id,
    rules: { ...rules, ...rulesFrom(fields, form) },
    attempts: form.attempts ? Number(form.attempts) : null,
    opensAt: momentOf(form.opensAt, work?.opensAt),
    closesAt: momentOf(form.closesAt, work?.closesAt),
    advice: 'advice' in form,
    ranked: 'ranked' in form,
  });
  const action = useDraftAction(draft, (form) => save(termsIn(form)));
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
      others={
        preview && (
          <button
            type="button"
            onClick={({ currentTarget: { form } }) => form!.reportValidity() && preview(termsIn(fieldsOf(form!)))}
          >
            {worded('teach.form.preview')}
          </button>
        )
      }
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
        {input('title', worded('teach.form.title'), {
          defaultValue: work && ownTitle(games, work),
          placeholder: usualTitle(game, preset.id),
        })}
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
        <label class="check">
          <input name="ranked" type="checkbox" defaultChecked={work?.ranked} /> {worded('teach.form.ranked')}
        </label>
      </div>
    </Form>
  );
}
