import { forgetDraft, readDraft, useDraft, type Typed } from '../../../common/drafts.js';
import type { FormDraft } from './model.js';
import { convertOldDraft, type OldQuestionsDraft } from './old-draft.js';

const listKeys = (name: string): [current: string, oldInputs: string, oldQuestions: string] => [
  `form ${name}`,
  name,
  `${name} questions`,
];

export const forgetFormDraft = (name: string): void => listKeys(name).forEach((key) => forgetDraft(key));

/** Whether the teacher has touched anything in the form. */
export const hasFormDraft = (name: string): boolean => listKeys(name).some((key) => readDraft(key));

/** The form's draft, which outlasts a reload. One that version 0.2.0 left in this tab is used until the first edit. */
export function useFormDraft(name: string): [FormDraft, (draft: FormDraft) => void] {
  const [key, oldInputsKey, oldQuestionsKey] = listKeys(name);
  const oldInputs = readDraft<Typed>(oldInputsKey) ?? {};
  const oldQuestions = readDraft<OldQuestionsDraft>(oldQuestionsKey);
  return useDraft(key, convertOldDraft(oldInputs, oldQuestions));
}
