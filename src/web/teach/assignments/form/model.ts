// The assignment form as plain data. `buildForm` works out all that it shows, and `toRequest` what it sends.

import type { Schemas } from '../../../common/api.js';
import { t, stripDirectionMarks } from '../../../common/messages.js';
import { formatForInput } from '../../../common/typed-numbers.js';
import type { RuleField } from '../../../games/game-pages.js';
import { getPreset } from '../../../games/presets.js';
import { listMetrics, type Metric } from '../../../games/metrics.js';
import type { Rules } from '../../../games/shapes.js';
import { getEditableGame } from '../../../rule-editor/games/registry.js';
import {
  applyQuestionEdits,
  listReadyTexts,
  NO_QUESTION_EDITS,
  type QuestionEdits,
} from '../../questions/question-edits.js';
import { fitQuestion, type WrittenQuestion } from '../../questions/written-question.js';
import { toLocalInput } from '../times.js';
import {
  clearUnusedInputs,
  isReadable,
  readRules,
  toRuleInputs,
  type RuleInputs,
} from '../../../rule-editor/rule-inputs.js';

type Assignment = Schemas['Assignment'];
type Game = Schemas['Game'];
type Preset = Game['presets'][number];

/** What each input holds. Numbers and times are text, as they are typed. */
export interface FormValues {
  /** If it is blank, the title is made from the game and its version. */
  title: string;
  instructions: string;
  games: string;
  attempts: string;
  opensAt: string;
  closesAt: string;
  advice: boolean;
  ranked: boolean;
  metric?: Metric;
  hardClose: boolean;
  sameDice: boolean;
  realDice: boolean;
  'marking.play': string;
  'marking.choices': string;
  'marking.questions': string;
}

/** Only what the teacher has touched. All else follows the assignment, and the page's language. */
export interface FormDraft {
  version?: { game: string; preset?: string };
  values: Partial<FormValues>;
  rules: RuleInputs;
  questions: QuestionEdits;
}

export const EMPTY_DRAFT: FormDraft = { values: {}, rules: {}, questions: NO_QUESTION_EDITS };

/** What the server has said. */
export interface FormSource {
  games: Game[];
  /** The assignment to change, if it is not a new one. */
  assignment?: Assignment;
  /** The ids of its questions that a pupil has answered. */
  answered: string[];
  /** Whether a pupil has begun a game of it. */
  played: boolean;
}

/** How far pupils have got with an assignment. Each stage locks more of its settings than the one before. */
type LockStage = 'played' | 'closed' | 'final';

/** These say when and how pupils may play, so changing them does nothing once nobody can. */
const PLAY_FIELDS = ['opensAt', 'closesAt', 'attempts', 'advice'] as const;

const LOCKED_FIELDS: Record<LockStage, (keyof FormValues)[]> = {
  played: ['hardClose', 'sameDice', 'realDice'],
  closed: ['hardClose', 'sameDice', 'realDice', ...PLAY_FIELDS],
  final: ['hardClose', 'sameDice', 'realDice', ...PLAY_FIELDS, 'metric', 'games'],
};

export interface FormModel {
  assignment?: Assignment;
  game: Game;
  preset: Preset;
  values: FormValues & { metric: Metric };
  /** The metrics to choose from. */
  metrics: Metric[];
  lockStage?: LockStage;
  /** A pupil has played, so the game, its version and its rules cannot change. */
  isGameLocked: boolean;
  locked: (keyof FormValues)[];
  ruleFields: RuleField[];
  ruleInputs: RuleInputs;
  /** The rules to draw positions by. One that is only half typed keeps the value that it had. */
  rules: Rules;
  questions: WrittenQuestion[];
  /** The ids of questions whose position was changed to fit the rules. */
  adjusted: string[];
  removedWithAnswers: string[];
  readyTexts: Schemas['ReadyText'][];
}

export const makeTitle = (game: Game, preset: Preset): string =>
  stripDirectionMarks(t('teach.form.usual-title', { game: game.name, preset: preset.name }));

function findVersion(
  games: Game[],
  wanted?: FormDraft['version'],
  assignment?: Schemas['Assignment'],
): { game: Game; preset: Preset } {
  const game = games.find(({ id }) => id === wanted?.game) ?? games[0]!;
  if (assignment?.game === game.id && assignment.preset === wanted?.preset)
    return { game, preset: getPreset(game, assignment) };
  return { game, preset: game.presets.find(({ id }) => id === wanted?.preset) ?? game.presets[0]! };
}

function toFormValues({ games, assignment }: FormSource): FormValues {
  const { game, preset } = findVersion(games, assignment, assignment);
  return {
    // A title that was made from the game is left blank, so that it follows a change of game.
    title: assignment && assignment.title !== makeTitle(game, preset) ? assignment.title : '',
    instructions: assignment?.instructions ?? '',
    games: String(assignment?.games ?? 1),
    attempts: String(assignment?.attempts ?? ''),
    opensAt: toLocalInput(assignment?.opensAt),
    closesAt: toLocalInput(assignment?.closesAt),
    advice: assignment?.advice ?? false,
    ranked: assignment?.ranked ?? false,
    metric: assignment?.metric,
    hardClose: assignment?.hardClose ?? false,
    sameDice: assignment?.sameDice ?? false,
    realDice: assignment?.realDice ?? false,
    'marking.play': formatForInput(assignment?.marking.play ?? 1),
    'marking.choices': formatForInput(assignment?.marking.choices ?? 1),
    'marking.questions': formatForInput(assignment?.marking.questions ?? 1),
  };
}

function findLockStage({ assignment, played, answered }: FormSource): LockStage | undefined {
  if (!played && !answered.length) return undefined;
  if (assignment?.final) return 'final';
  if (assignment?.hardClose && assignment.stage === 'closed' && new Date(assignment.closesAt!) <= new Date())
    return 'closed';
  return played ? 'played' : undefined;
}

export function buildForm(source: FormSource, draft: FormDraft): FormModel {
  const { games, assignment, answered, played } = source;
  const { game, preset } = findVersion(games, (!played && draft.version) || assignment, assignment);
  const isSameGame = assignment?.game === game.id;

  const startingRules = isSameGame && assignment.preset === preset.id ? assignment.rules : preset.rules;
  const ruleFields = getEditableGame(game.id).ruleFields();
  const ruleInputs = clearUnusedInputs(ruleFields, {
    ...toRuleInputs(ruleFields, startingRules),
    ...(!played && draft.rules),
  });
  const readableFields = ruleFields.filter((field) => isReadable(field, ruleInputs));
  const rules = { ...startingRules, ...readRules(readableFields, ruleInputs) } as Rules;

  const lockStage = findLockStage(source);
  const locked = lockStage ? LOCKED_FIELDS[lockStage] : [];
  const saved = toFormValues(source);
  const wanted = { ...saved, ...draft.values, ...Object.fromEntries(locked.map((name) => [name, saved[name]])) };
  // The API knows metrics that the form does not offer, and an assignment may keep one.
  const metrics = [...new Set([...listMetrics(game.id, rules), ...(isSameGame ? [assignment.metric] : [])])];
  const metric = metrics.find((each) => each === wanted.metric) ?? metrics[0]!;
  const realDice = game.allowsRealDice && wanted.realDice;
  const sameDice = game.hasDice && wanted.sameDice && !realDice;
  const hardClose = sameDice || (wanted.hardClose && !realDice);
  // With real dice this input is hidden, so what was typed in it could not be corrected.
  const choicesWeight = (realDice ? saved : wanted)['marking.choices'];

  // The draft keeps each position as it was written, so going back to the earlier rules brings it back.
  const written = applyQuestionEdits(assignment, draft.questions, answered);
  // An answered position cannot change. It is left alone, so that the server's refusal blames the rules.
  const questions = written.map((question) =>
    answered.includes(question.id) && isSameGame ? question : fitQuestion(question, game, rules),
  );

  return {
    ...{ assignment, game, preset, metrics, lockStage, locked, ruleFields, ruleInputs, rules, questions },
    isGameLocked: played,
    values: { ...wanted, metric, realDice, sameDice, hardClose, 'marking.choices': choicesWeight },
    adjusted: questions.filter((question, index) => question !== written[index]).map(({ id }) => id),
    removedWithAnswers: draft.questions.removedWithAnswers,
    readyTexts: listReadyTexts(assignment, draft.questions),
  };
}

/** Another version starts from its own rules. */
export const chooseVersion = (draft: FormDraft, version: FormDraft['version']): FormDraft => ({
  ...draft,
  version,
  rules: {},
});
