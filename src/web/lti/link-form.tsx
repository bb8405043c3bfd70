import type { JSX } from 'preact';
import { OddsboxError, type Schemas } from '../common/api.js';
import { useDraft } from '../common/drafts.js';
import { t } from '../common/messages.js';
import { AssignmentForm } from '../teach/assignments/form/assignment-form.js';
import { previewSetup } from './preview.js';

export type LinkChoice = Pick<Schemas['NewDeepLinks'], 'assignments' | 'editsPresent' | 'removeQuestions'>;

/** The form knows its fields by their own names, and not by their place in a list. */
function rethrowWithFormFields(error: unknown): never {
  if (error instanceof OddsboxError)
    for (const fault of error.problem?.errors ?? []) fault.field = fault.field.replace(/^assignments\W0\W+/, '');
  throw error;
}

/** A link's settings have all of an assignment that the form reads. A question gets its id only when a link is opened. */
const asAssignment = ({ questions = [], ...settings }: Schemas['NewAssignment']): Schemas['Assignment'] =>
  ({
    ...settings,
    questions: questions.map((question, index) => ({ id: `unopened-${index}`, ...question })),
  }) as Schemas['Assignment'];

interface Props {
  games: Schemas['Game'][];
  /** The link to edit. Without it, the form is blank. */
  present?: Schemas['PresentLink'];
  choose: (choice: LinkChoice) => Promise<void>;
}

/** The assignment form, for a link. */
export function LinkForm({ games, present, choose }: Props): JSX.Element {
  const draft = present ? `link ${present.settings.title}` : 'link';
  const [hidden, hide] = useDraft(`${draft} theory`, present?.settings.showTheory === false);
  function save({ removeQuestions, ...settings }: Schemas['AssignmentChange']): Promise<void> {
    const assignments = [{ ...settings, showTheory: !hidden } as Schemas['NewAssignment']];
    return choose({ assignments, editsPresent: Boolean(present), removeQuestions }).catch(rethrowWithFormFields);
  }
  return (
    <section class="card stack">
      <h2>
        <bdi>{present?.settings.title ?? t('teach.assignments.set-title')}</bdi>
      </h2>
      <label class="check">
        <input type="checkbox" checked={hidden} onChange={() => hide(!hidden)} />
        {t('launch.pick.hide-theory')}
      </label>
      <AssignmentForm
        games={games}
        assignment={present && asAssignment(present.settings)}
        answered={present?.answeredQuestionIds}
        played={present?.isPlayed}
        draft={draft}
        submit={present ? t('teach.form.save') : t('launch.pick.add')}
        save={save}
        preview={previewSetup}
      />
    </section>
  );
}
