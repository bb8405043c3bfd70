import type { Sentence } from '../sentence.js';
import type { ObjectiveCode } from './objectives.js';
import type { Tool } from './tools.js';

export const WHENS = ['before', 'after'] as const;
export type When = (typeof WHENS)[number];

/** A ready-made lesson, before it is put into a language. */
export interface UnitPlan<Rules = object, Position = object> {
  id: string;
  /** In the order of teaching, from 1. The lessons of all games are numbered together. */
  place: number;
  /** Of the pupils that it is written for, in years. */
  age: number;
  objectives: ObjectiveCode[];
  title: Sentence;
  summary: Sentence;
  /** For the teacher, in the order of the lesson. A part with no minutes is background. */
  notes: { heading: Sentence; minutes?: number; paragraphs: Sentence[] }[];
  assignments: AssignmentPlan<Rules, Position>[];
  /** Texts that it no longer sets. Lessons that were set earlier still have them, and must still be translated. */
  formerTexts?: Sentence[];
}

interface AssignmentPlan<Rules, Position> {
  title: Sentence;
  instructions: Sentence;
  preset: string;
  rules?: Partial<Rules>;
  games: number;
  attempts?: number;
  questions: QuestionPlan<Position>[];
}

export type QuestionPlan<Position> = { when: When; explanation?: Sentence; opens?: Tool } & (
  | { kind: 'text' | 'strategy'; prompt: Sentence }
  | { kind: 'choice'; prompt: Sentence; options: Sentence[]; answer?: number }
  | { kind: 'number'; prompt: Sentence; answer?: number | string; tolerance?: number }
  | { kind: 'position'; prompt?: Sentence; position: Position; ask: string; tolerance?: number }
);
