import { games } from '../../domain/games/registry.js';
import type { QuestionPlan, UnitPlan } from '../../domain/lessons/unit-plan.js';
import { idOf, keyAfter, pageOf, type PageQueryDto } from '../../platform/http/lists.dto.js';
import { inWords } from '../../platform/wording.js';
import type { NewQuestionDto } from '../lessons/questions.dto.js';
import type { ReadyUnitDto, ReadyUnitListDto } from './units.dto.js';

const plans = games.flatMap(({ id, teaching }) => teaching.units.map((plan) => ({ ...plan, game: id })));

export function listReadyUnits(query: PageQueryDto): ReadyUnitListDto {
  const after = keyAfter(query, (id) => plans.map(idOf).includes(id));
  return pageOf(plans.slice(plans.findIndex(({ id }) => id === after) + 1), query, idOf, unitView);
}

/** Each starts with its theory hidden, so that the class predicts first. */
const unitView = ({ id, game, title, summary, notes, assignments }: UnitPlan & { game: string }): ReadyUnitDto => ({
  id,
  version: 1,
  title: inWords(title),
  summary: inWords(summary),
  notes: notes.map(({ heading, minutes = null, paragraphs }) => ({
    heading: inWords(heading),
    minutes,
    paragraphs: paragraphs.map(inWords),
  })),
  assignments: assignments.map((plan) => ({
    ...plan,
    game,
    title: inWords(plan.title),
    instructions: inWords(plan.instructions),
    showTheory: false,
    ranked: false,
    questions: plan.questions.map(questionBody),
  })),
});

const questionBody = (plan: QuestionPlan<object>): NewQuestionDto => ({
  ...plan,
  prompt: plan.prompt && inWords(plan.prompt),
  options: 'options' in plan ? plan.options.map(inWords) : undefined,
  explanation: 'explanation' in plan ? plan.explanation && inWords(plan.explanation) : undefined,
});
