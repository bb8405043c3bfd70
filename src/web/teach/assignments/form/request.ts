import type { Schemas } from '../../../common/api.js';
import { parseNumber } from '../../../common/typed-numbers.js';
import { toQuestionRequest } from '../../questions/written-question.js';
import { fromLocalInput } from '../times.js';
import { makeTitle, type FormModel } from './model.js';
import { readRules } from '../../../rule-editor/rule-inputs.js';

type AssignmentChange = Schemas['AssignmentChange'];

/** It must name every field, since a learning platform's dialog clears a missing one. `showTheory` has its own control. */
export function toRequest(form: FormModel): AssignmentChange {
  const { assignment, game, preset, values, locked, removedWithAnswers } = form;
  return {
    title: values.title.trim() || makeTitle(game, preset),
    game: game.id,
    preset: preset.id,
    rules: { ...form.rules, ...readRules(form.ruleFields, form.ruleInputs) },
    instructions: values.instructions.trim() || null,
    games: locked.includes('games') ? undefined : Number(values.games),
    attempts: values.attempts ? Number(values.attempts) : null,
    opensAt: fromLocalInput(values.opensAt, assignment?.opensAt),
    closesAt: locked.includes('closesAt') ? undefined : fromLocalInput(values.closesAt, assignment?.closesAt),
    advice: values.advice,
    ranked: values.ranked,
    metric: values.metric,
    hardClose: values.hardClose,
    sameDice: values.sameDice,
    realDice: values.realDice,
    questions: form.questions.map(toQuestionRequest),
    readyTexts: form.readyTexts,
    removeQuestions: removedWithAnswers.length ? removedWithAnswers : undefined,
    marking: {
      play: parseNumber(values['marking.play']),
      choices: parseNumber(values['marking.choices']),
      questions: parseNumber(values['marking.questions']),
    },
  } satisfies Record<Exclude<keyof AssignmentChange, 'showTheory' | 'externalId'>, unknown>;
}
