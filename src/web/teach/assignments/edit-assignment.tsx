import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { forgetDraft, useDraft } from '../../common/drafts.js';
import { t } from '../../common/messages.js';
import { readAssignment } from '../../common/reads.js';
import { useGames } from '../queries.js';
import { isDeepEqual } from '../deep-equal.js';
import { toQuestionRequest } from '../questions/written-question.js';
import { AssignmentForm } from './form/assignment-form.js';
import { forgetFormDraft, hasFormDraft } from './form/draft.js';

type Assignment = Schemas['Assignment'];
type Changes = Schemas['AssignmentChange'];

const nameDraft = (id: string): string => `assignment ${id}`;

/** The name under which the tab keeps the assignment as it was when the teacher began to edit it. */
const nameOriginal = (id: string): string => `changing ${id}`;

export const hasUnsavedEdits = (id: string): boolean => hasFormDraft(nameDraft(id));

export function discardEdits(id: string): void {
  forgetDraft(nameOriginal(id));
  forgetFormDraft(nameDraft(id));
}

/** Leaves out what differs between a request and its result. A new question has its id only once it is saved. */
const toComparable = (changes: Changes): Changes => ({
  ...changes,
  removeQuestions: undefined,
  readyTexts: undefined,
  questions: changes.questions?.map((each) => ({ ...toQuestionRequest(each), id: undefined })),
});

/** Whether two assignments agree in all that the form sends. */
const haveSameFields = (changes: Changes, one: Changes, other: Changes): boolean =>
  (Object.keys(changes) as (keyof Changes)[]).every(
    (field) => changes[field] === undefined || isDeepEqual(toComparable(one)[field], toComparable(other)[field]),
  );

interface Props {
  assignment: Assignment;
  /** Says what pupils have done, which fixes parts of the form. */
  snapshot?: Schemas['Snapshot'];
  preview: (changes: Changes) => void;
  onSaved: () => void;
}

/** Saving is refused once if someone else has changed the assignment since the teacher began. */
export function EditAssignment({ assignment, snapshot, preview, onSaved }: Props): JSX.Element {
  const { id } = assignment;
  const games = useGames().data!;
  const [kept, keepOriginal] = useDraft<Assignment | undefined>(nameOriginal(id), undefined);
  const hasEdits = hasUnsavedEdits(id);
  // The same version is worded anew in another language or currency, and the form's untouched texts must follow.
  const original = hasEdits && kept && kept.version !== assignment.version ? kept : assignment;
  useLayoutEffect(() => keepOriginal(original), [original.version]);

  async function saveOver(old: Assignment, body: Changes): Promise<void> {
    const params = { path: { id }, header: { 'if-match': `"${old.version}"` } };
    const saving = api.PATCH('/v1/assignments/{id}', { params, body });
    const { response } = await saving;
    if (response.status !== 412) return void (await must(saving));

    const now = await readAssignment(id);
    // The change was this very one, whose answer was lost.
    if (haveSameFields(body, now as Changes, body)) return;
    // It was to something that the form leaves alone, such as the theory.
    if (haveSameFields(body, now as Changes, old as Changes)) return saveOver(now, body);
    keepOriginal(now);
    throw new OddsboxError(response, { detail: t('teach.form.changed-elsewhere') });
  }

  return (
    <AssignmentForm
      games={games}
      assignment={original}
      answered={snapshot?.summary.questions.filter(({ count }) => count).map(({ id }) => id)}
      played={snapshot?.results.some(({ attempts }) => attempts > 0)}
      draft={nameDraft(id)}
      submit={t('teach.form.save')}
      save={(changes) => saveOver(original, changes).then(onSaved)}
      preview={preview}
    />
  );
}
