import { translateSentences } from '../../platform/wording.fixture.js';
import type { Sentence } from '../sentence.js';
import type { UnitPlan } from './unit-plan.js';

/** Every sentence in some data, but for those that are values of another. */
export function sentencesIn(data: any): Sentence[] {
  if (typeof data !== 'object' || !data) return [];
  return 'id' in data && 'values' in data ? [data] : Object.values(data).flatMap(sentencesIn);
}

/** Each figure that a unit's sentences are given, outside its options, by its name. A list comes as its items. */
export function figuresIn({ assignments, ...unit }: UnitPlan<any, any>) {
  const rest = assignments.map((plan) => ({
    ...plan,
    questions: plan.questions.map((one) => ({ ...one, options: [] })),
  }));
  const figures: Record<string, unknown> = {};
  for (const [name, value] of sentencesIn([unit, rest]).flatMap(({ values = {} }) => Object.entries(values))) {
    const figure = typeof value === 'object' && 'list' in value ? value.list.map(translateSentences) : value;
    if (JSON.stringify((figures[name] ??= figure)) !== JSON.stringify(figure))
      throw new Error(`${name} has two values`);
  }
  return figures;
}

/** The right answers that a unit gives itself, with an option in its words. */
export const answersIn = ({ assignments }: UnitPlan<any, any>) =>
  assignments
    .flatMap(({ questions }: any) => questions)
    .flatMap(({ answer, options }: any) =>
      answer === undefined ? [] : translateSentences(options?.[answer] ?? answer),
    );
