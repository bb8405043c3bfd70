import { isDeepStrictEqual } from 'node:util';
import type { AssignmentChangeDto, NewAssignmentDto } from '../../assignments/assignments.dto.js';
import type { NewQuestionDto } from '../../assignments/lessons/questions.dto.js';
import type { LinkEdit } from '../launch/link-terms.js';

// An assignment can be changed in two places: through its link, in the platform, and in Oddsbox's own frame. When the
// link changes, this works out what the teacher meant by it, so that what they did in the frame is not undone.

export interface LinkChange {
  /** What the link asks for now, with every default filled in. */
  wanted: NewAssignmentDto;
  /** What it asked for before. Null if that is not known. */
  previous: NewAssignmentDto | null;
  isTyped: boolean;
  /** Set only if the teacher made the link from this very assignment's settings. */
  edit?: LinkEdit;
  /** The assignment's questions, with their ids. */
  present: NewQuestionDto[];
}

type Field = keyof NewAssignmentDto;

/** Fields in one group make sense only together. */
const TYPED_FIELDS: Field[][] = [['game', 'preset', 'rules'], ['games'], ['attempts']];
const OTHER_FIELDS: Field[][] = [
  ['title'],
  ['instructions'],
  ['opensAt'],
  ['closesAt'],
  ['advice'],
  ['ranked'],
  ['marking'],
  ['metric'],
  ['sameDice', 'hardClose'],
];

/** Compares as JSON, in which a field that is undefined is not there. */
const isSame = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(one ?? null)), JSON.parse(JSON.stringify(other ?? null)));

const hasSameContent = (one: NewQuestionDto, other: NewQuestionDto): boolean =>
  isSame({ ...one, id: undefined }, { ...other, id: undefined });

/** The change that makes an assignment follow its link. */
export function planChange(change: LinkChange): AssignmentChangeDto {
  const { wanted, previous, isTyped, edit } = change;
  const linkChanges = (field: Field): boolean => !previous || !isSame(previous[field], wanted[field]);
  const groups = isTyped ? TYPED_FIELDS : [...TYPED_FIELDS, ...OTHER_FIELDS];
  const fields = groups.filter((group) => edit || group.some(linkChanges)).flat();
  // Null clears what the link no longer has, such as a deadline.
  const settings = Object.fromEntries(fields.map((field) => [field, wanted[field] ?? null]));
  if (isTyped) return settings;
  return {
    ...settings,
    // A link goes on hiding the theory, for copies of the course, after this class has been shown it.
    showTheory: linkChanges('showTheory') ? wanted.showTheory : undefined,
    questions: mergeQuestions(change),
    removeQuestions: edit?.removeQuestions,
    readyTexts: wanted.readyTexts,
  };
}

/** The link's questions, and after them any that were written in the frame and that the teacher has not removed. */
function mergeQuestions({ wanted, previous, edit, present }: LinkChange): NewQuestionDto[] {
  const wasInLink = (question: NewQuestionDto): boolean =>
    previous?.questions?.some((old) => hasSameContent(old, question)) ?? false;
  const withoutIds = (questions: NewQuestionDto[] = []): object[] => questions.map(({ id, ...content }) => content);
  if (!edit && previous && isSame(withoutIds(previous.questions), withoutIds(wanted.questions))) return present;

  const unmatched = new Set(present);
  const fromLink = (wanted.questions ?? []).map((question) => {
    const same =
      [...unmatched].find(({ id }) => edit && id === question.id) ??
      [...unmatched].find((other) => hasSameContent(other, question));
    if (same) unmatched.delete(same);
    return { ...question, id: same?.id };
  });
  const isReplaced = (question: NewQuestionDto): boolean =>
    edit ? edit.shownQuestionIds.includes(question.id!) : wasInLink(question);
  return [...fromLink, ...[...unmatched].filter((question) => !isReplaced(question))];
}
