import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Schemas } from '../../../common/api.js';
import { useAction } from '../../../common/hooks.js';
import { t } from '../../../common/messages.js';
import { Refusal } from '../../../common/parts.js';
import type { Setup } from '../../../games/shapes.js';
import { QuestionList } from '../../questions/question-list.js';
import { ContestFields } from './contest-fields.js';
import type { SectionProps } from './controls.js';
import { forgetFormDraft, useFormDraft } from './draft.js';
import { GameFields } from './game-fields.js';
import { MarkingFields } from './marking-fields.js';
import { buildForm, chooseVersion, type FormSource } from './model.js';
import { describeRefusals } from './refusals.js';
import { toRequest } from './request.js';
import { RuleFields } from './rule-fields.js';
import { TaskFields } from './task-fields.js';
import './form.css';

interface Props extends Pick<FormSource, 'games' | 'assignment'>, Partial<Pick<FormSource, 'answered' | 'played'>> {
  /** The name under which what is typed outlasts a reload. */
  draft: string;
  /** The words on the button that saves. */
  submit: string;
  save: (request: Schemas['AssignmentChange']) => Promise<unknown>;
  preview: (request: Schemas['AssignmentChange']) => void;
}

export function AssignmentForm(props: Props): JSX.Element {
  const { games, assignment, answered = [], played = false, save, preview } = props;
  const [draft, setDraft] = useFormDraft(props.draft);
  const form = buildForm({ games, assignment, answered, played }, draft);

  const sentForm = useRef(form);
  const saving = useAction(async (request: Schemas['AssignmentChange']) => {
    sentForm.current = form;
    await save(request);
    forgetFormDraft(props.draft);
  });
  // A new value moves the focus to what was refused, so there must be only one for each refusal.
  const refusals = useMemo(
    () => describeRefusals(sentForm.current, saving.refusal, saving.faults),
    [saving.refusal, saving.faults],
  );

  const section: SectionProps = {
    form,
    refusals,
    setValues: (values) => setDraft({ ...draft, values: { ...draft.values, ...values } }),
  };
  function submit(event: Event): void {
    event.preventDefault();
    saving.run(toRequest(form));
  }
  return (
    <form class="stack assignment-form" onSubmit={submit}>
      <GameFields {...section} games={games} onChoose={(version) => setDraft(chooseVersion(draft, version))} />
      {form.ruleFields.length > 0 && !form.isGameLocked && (
        <RuleFields {...section} onChange={(rules) => setDraft({ ...draft, rules: { ...draft.rules, ...rules } })} />
      )}
      <TaskFields {...section} />
      <ContestFields {...section} />
      <QuestionList
        game={form.game}
        setup={{ game: form.game.id, preset: form.preset.id, rules: form.rules } as Setup}
        questions={form.questions}
        edits={draft.questions}
        answered={answered}
        adjusted={form.adjusted}
        refused={refusals.question}
        onChange={(edits) => setDraft({ ...draft, questions: { ...edits, readyTexts: form.readyTexts } })}
      />
      <MarkingFields {...section} />
      <div class="row save-bar">
        <button class="primary" aria-busy={saving.busy}>
          {props.submit}
        </button>

        <button
          type="button"
          onClick={({ currentTarget }) => currentTarget.form!.reportValidity() && preview(toRequest(form))}
        >
          {t('teach.form.preview')}
        </button>
        <Refusal text={refusals.summary} />
      </div>
    </form>
  );
}
