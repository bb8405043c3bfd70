import { games } from '../../domain/games/registry.js';
import { OBJECTIVES } from '../../domain/lessons/objectives.js';
import type { QuestionPlan, UnitPlan } from '../../domain/lessons/unit-plan.js';
import type { Sentence } from '../../domain/sentence.js';
import { getRowId, decodeCursor, buildPage, type PageQueryDto } from '../../platform/http/lists.dto.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';
import type { NewQuestionDto } from '../lessons/questions.dto.js';
import { identifySentence, listTexts } from './ready-texts.js';
import type { ReadyUnitDto, ReadyUnitListDto } from './units.dto.js';

type Translate = (text: Sentence) => string;

const plans = games
  .flatMap(({ id, teaching }) => teaching.units.map((plan) => ({ ...plan, game: id })))
  .sort((a, b) => a.place - b.place);

export function listReadyUnits(query: PageQueryDto, reader: Reader): ReadyUnitListDto {
  const after = decodeCursor(query, (id) => plans.map(getRowId).includes(id));
  return buildPage(plans.slice(plans.findIndex(({ id }) => id === after) + 1), query, getRowId, (plan) =>
    toReadyUnitDto(plan, (text) => translateSentence(text, reader)),
  );
}

/** Each assignment starts with its theory hidden, so that the class predicts first. */
const toReadyUnitDto = (
  { id, game, place, age, objectives, title, summary, notes, assignments }: UnitPlan & { game: string },
  t: Translate,
): ReadyUnitDto => ({
  id,
  version: 1,
  title: t(title),
  summary: t(summary),
  place,
  age,
  objectives: objectives.map((code) => ({
    curriculum: OBJECTIVES[code].curriculum,
    code,
    description: t(OBJECTIVES[code].description),
  })),
  notes: notes.map(({ heading, minutes = null, paragraphs }) => ({
    heading: t(heading),
    minutes,
    paragraphs: paragraphs.map(t),
  })),
  assignments: assignments.map((plan) => ({
    ...plan,
    game,
    title: t(plan.title),
    instructions: t(plan.instructions),
    showTheory: false,
    ranked: false,
    questions: plan.questions.map((question) => toNewQuestionDto(question, t)),
    readyTexts: [...new Map(listTexts<Sentence>(plan).map((text) => [t(text), identifySentence(text)]))].map(
      ([text, id]) => ({ id, text }),
    ),
  })),
});

const toNewQuestionDto = (plan: QuestionPlan<object>, t: Translate): NewQuestionDto => ({
  ...plan,
  prompt: plan.prompt && t(plan.prompt),
  options: 'options' in plan ? plan.options.map(t) : undefined,
  explanation: plan.explanation && t(plan.explanation),
});
