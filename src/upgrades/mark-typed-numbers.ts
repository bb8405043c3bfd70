import { Injectable } from '@nestjs/common';
import { MarkWriter } from '../assignments/lessons/mark-writer.js';
import { toLesson, listQuestionMoves } from '../assignments/lessons/questions.js';
import { getClassCurrency } from '../classes/roles.js';
import { roundOffNoise, type Reading } from '../domain/lessons/closeness.js';
import type { Notation } from '../domain/lessons/notation.js';
import { findMarkingKey, markAnswer } from '../domain/lessons/questions.js';
import { readNumber } from '../domain/lessons/typed-number.js';
import type { Answer, Assignment } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { buildNotation } from '../platform/notation.js';
import { DEFAULT_READER, applyCurrency } from '../platform/reader.js';
import type { UpgradeStep } from './upgrade-step.js';

const ANSWERED = { answers: { some: {} } };

/**
 * Gives each typed number its `readings`, and marks it by today's rules. An answer that was right stays right. Any
 * grade that changes is sent to its learning platform.
 */
@Injectable()
export class MarkTypedNumbers implements UpgradeStep {
  readonly name = 'mark-typed-numbers';
  readonly description = 'marking the answers of assignments';

  constructor(
    private readonly db: Database,
    private readonly markWriter: MarkWriter,
  ) {}

  count(): Promise<number> {
    return this.db.assignment.count({ where: ANSWERED });
  }

  async *run(): AsyncGenerator<number> {
    for (let last: string | undefined; ;) {
      const assignment = await this.db.assignment.findFirst({
        where: { ...ANSWERED, id: { gt: last } },
        include: { class: { include: { site: true } } },
        orderBy: { id: 'asc' },
      });
      if (!assignment) return;
      const currency = getClassCurrency(assignment.class);
      await this.markAssignment(assignment, buildNotation(applyCurrency(DEFAULT_READER, currency)));
      last = assignment.id;
      yield 1;
    }
  }

  private async markAssignment(assignment: Assignment, notation: Notation): Promise<void> {
    const lesson = toLesson(assignment);
    const typed = lesson.questions.filter(
      (question) =>
        question.kind === 'number' || (question.kind === 'position' && !listQuestionMoves(lesson, question)),
    );
    for (const question of typed) {
      const key = findMarkingKey(lesson, question, notation);
      const where = { assignmentId: assignment.id, questionId: question.id };
      // One statement serves all the pupils who typed the same thing.
      const alike = new Map<string, Answer[]>();
      for (const answer of await this.db.answer.findMany({ where })) {
        const likeness = JSON.stringify([answer.value, answer.meaning, answer.correct]);
        alike.set(likeness, [...(alike.get(likeness) ?? []), answer]);
      }
      await this.markWriter.writeAndQueueGrades({ assignmentId: assignment.id }, async (tx) => {
        for (const answers of alike.values()) {
          const [answer] = answers as [Answer];
          const readings = recoverReadings(answer, notation);
          const correct = answer.correct || markAnswer({ meaning: Number(answer.meaning), readings }, key);
          const playerId = { in: answers.map(({ playerId }) => playerId) };
          await tx.answer.updateMany({
            where: { ...where, playerId, meaning: answer.meaning },
            data: { readings, correct },
          });
        }
      });
    }
  }
}

/** The pupil's language was not stored, so the text is read in whichever notation gives the meaning that was. */
function recoverReadings({ value, meaning }: Answer, notation: Notation): Reading[] {
  const meant = Number(meaning);
  for (const decimalSign of ['.', ','] as const) {
    const readings = readNumber(String(value), { ...notation, decimalSign }).number?.readings;
    if (readings?.some((reading) => roundOffNoise(reading.value) === meant)) return readings;
  }
  return [{ value: meant, isFraction: false }];
}
