import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { v7 as uuid } from 'uuid';
import { loadSetup } from '../../catalogue/catalogue.js';
import { SolverQuota } from '../../catalogue/solver-quota.js';
import { EvaluationService } from '../../coach/evaluation.service.js';
import { roundOffNoise } from '../../domain/lessons/closeness.js';
import {
  findMarkingKey,
  isMarked,
  markAnswer,
  type ParsedAnswer,
  type Question,
  type Subject,
} from '../../domain/lessons/questions.js';
import { awaitsMarking, countsAsRight, getVerdict } from '../../domain/lessons/verdicts.js';
import { say } from '../../domain/sentence.js';
import type { Answer } from '../../generated/prisma/client.js';
import type { PlayerCaller, PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { decodeCursor, buildPage } from '../../platform/http/lists.dto.js';
import { buildNotation } from '../../platform/notation.js';
import { checkBodyPart, invalidField, notFound, Problem } from '../../platform/problem.js';
import { applyCurrency, type Reader } from '../../platform/reader.js';
import { checkOpen, applyAllowance } from '../availability.js';
import { findOwnAssignment, type OwnAssignment } from '../own-assignments.store.js';
import { checkPace } from '../pace/pace.js';
import { requireAssignmentAccess, requireAssignmentTeacher, seesSolution } from '../roles.js';
import { getAssignmentSetup } from '../settings.js';
import { translateAssignment } from '../units/ready-texts.js';
import { insertAnswer } from './answers.store.js';
import { MarkWriter } from './mark-writer.js';
import type {
  AnswerDto,
  AnswerListDto,
  AnswerQueryDto,
  FeedbackDto,
  SolutionDto,
  TrialDto,
  TriedDto,
} from './questions.dto.js';
import {
  toLesson,
  listQuestionMoves,
  parseAnswer,
  parseQuestion,
  getQuestions,
  toSolutionDto,
  toStoredValue,
  type StoredQuestion,
} from './questions.js';
import { readProgress } from './progress.store.js';

const HIDDEN = { correct: null, verdict: null, solution: null, explanation: null };

@Injectable()
export class AnswersService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
    private readonly markWriter: MarkWriter,
    private readonly evaluations: EvaluationService,
  ) {}

  async submit(
    caller: PlayerCaller,
    assignmentId: string,
    questionId: string,
    value: unknown,
    reader: Reader,
  ): Promise<AnswerDto> {
    const assignment = await requireAssignmentAccess(this.db, caller, assignmentId);
    if (assignment.role !== 'pupil') throw new Problem('forbidden', say('assignment.members-answer'));
    const lesson = toLesson(assignment);
    const question = getQuestions(assignment).find(({ id }) => id === questionId) ?? notFound('question');
    const view = await this.createAnswerViewer(caller, assignment, reader);
    const notation = buildNotation(applyCurrency(reader, assignment.class.currency));
    const understood = parseAnswer(lesson, question, value, notation);
    const meaning = JSON.stringify(understood.meaning);

    const key = { assignmentId, playerId: caller.id, questionId };
    const first = await this.db.answer.findUnique({ where: { assignmentId_playerId_questionId: key } });
    if (first && first.meaning !== meaning) throw new Problem('answered', say('assignment.answered'));
    if (first) return view(first);

    checkOpen(assignment);
    checkPace(assignment, question.when);
    if (question.when === 'after') {
      const { playedOut } = (await readProgress(this.db, [assignmentId], [caller.id]))(assignmentId, caller.id);
      if (playedOut < lesson.games)
        throw new Problem('games-first', say('assignment.games-first', { games: lesson.games }));
    }
    const answer = {
      ...key,
      value: toStoredValue(question, value, understood) as Answer['value'],
      meaning,
      readings: understood.readings,
      correct: markAnswer(understood, findMarkingKey(lesson, question, notation)),
      markedByHand: question.marked ?? false,
      verdict: null,
      comment: null,
      mean: (await this.findMean(caller, lesson, question, understood)) ?? null,
      place: uuid(),
      answeredAt: new Date(),
    };
    const isStored = await this.markWriter.writeAndQueueGrades(key, (tx) =>
      insertAnswer(tx, answer, assignment.version),
    );
    // If another answer or a change of the questions came first, start again from what is stored now.
    return isStored ? view(answer) : this.submit(caller, assignmentId, questionId, value, reader);
  }

  async list(
    caller: PlayerOrSite,
    assignmentId: string,
    query: AnswerQueryDto,
    reader: Reader,
  ): Promise<AnswerListDto> {
    const assignment = await requireAssignmentAccess(this.db, caller, assignmentId);
    const whose =
      assignment.role === 'teacher'
        ? { playerId: query.playerId, player: { memberships: { some: { classId: assignment.classId } } } }
        : { playerId: caller.id };
    const answers = await this.db.answer.findMany({
      where: {
        ...whose,
        assignmentId,
        questionId: { in: getQuestions(assignment).map(({ id }) => id), equals: query.questionId },
        place: { gt: decodeCursor(query, isUUID) },
      },
      orderBy: { place: 'asc' },
      take: query.limit + 1,
    });
    return buildPage(answers, query, ({ place }) => place, await this.createAnswerViewer(caller, assignment, reader));
  }

  async clear(caller: PlayerOrSite, assignmentId: string, questionId: string, playerId: string): Promise<void> {
    const assignment = await requireAssignmentTeacher(this.db, caller, assignmentId);
    const question = getQuestions(assignment).find(({ id }) => id === questionId) ?? notFound('question');
    if (!(await this.db.answer.count({ where: { assignmentId, questionId, playerId } }))) return;
    if (!(await this.couldAnswer(playerId, assignmentId, question)))
      throw new Problem('assignment-closed', say('assignment.cannot-answer-again'));
    await this.markWriter.deletePupilRows({ assignmentId, playerId }, (tx) =>
      tx.answer.deleteMany({ where: { assignmentId, questionId, playerId } }),
    );
  }

  /** Teachers mark after the deadline, so this works on an assignment that is closed, final or archived. */
  async giveFeedback(
    caller: PlayerOrSite,
    key: Pick<Answer, 'assignmentId' | 'questionId' | 'playerId'>,
    { correct: verdict, comment }: FeedbackDto,
    reader: Reader,
  ): Promise<AnswerDto> {
    const assignment = await requireAssignmentTeacher(this.db, caller, key.assignmentId);
    const question = getQuestions(assignment).find(({ id }) => id === key.questionId) ?? notFound('question');
    if (typeof verdict === 'boolean' && !isMarked(getAssignmentSetup(assignment), question))
      throw invalidField('correct', say('question.not-marked'));
    const view = await this.createAnswerViewer(caller, assignment, reader);
    const where = { ...key, player: { memberships: { some: { classId: assignment.classId } } } };
    const answer = await this.markWriter.writeAndQueueGrades(key, async (tx) => {
      await tx.answer.updateMany({ where, data: { verdict, comment } });
      return (await tx.answer.findFirst({ where })) ?? notFound('answer');
    });
    return view(answer);
  }

  /**
   * Lets a teacher try out a question while writing it. It stores nothing, and reveals only what the public coach
   * would.
   */
  async tryQuestion(
    caller: PlayerOrSite,
    { question: asked, value, ...choice }: TrialDto,
    reader: Reader,
  ): Promise<TriedDto> {
    const [setup, notation] = [await loadSetup(this.db, caller.siteId, choice), buildNotation(reader)];
    const question = checkBodyPart('question', 'question', () => parseQuestion(setup, asked, notation));
    if (question.position) await this.solverQuota.admit(caller.id, setup);
    const key = findMarkingKey(setup, question, notation);
    const { right, tolerance } = key;
    const understood = value === undefined ? undefined : parseAnswer(setup, question, value, notation);
    return {
      correct: understood ? markAnswer(understood, key) : null,
      mean: understood && (await this.findMean(caller, setup, question, understood)),
      accepted:
        typeof right === 'number' && tolerance !== undefined
          ? { from: roundOffNoise(right - tolerance), to: roundOffNoise(right + tolerance) }
          : undefined,
      ...toSolutionDto(setup, question, reader),
      moves: listQuestionMoves(setup, question),
    };
  }

  /** The exact mean score of an answer that is a strategy. No other answer has one. */
  private async findMean(
    caller: PlayerOrSite,
    subject: Subject,
    { kind }: Question,
    { meaning }: ParsedAnswer,
  ): Promise<number | undefined> {
    return kind === 'strategy' ? this.evaluations.computeMean(caller.id, subject, meaning as object) : undefined;
  }

  /** Whether a pupil could answer this question, now or later, with nothing more from the teacher. */
  private async couldAnswer(playerId: string, assignmentId: string, { when }: StoredQuestion): Promise<boolean> {
    const assignment = await findOwnAssignment(this.db, { kind: 'player', id: playerId }, assignmentId);
    if (assignment?.role !== 'pupil') return false;
    const { stage, attempts } = applyAllowance(assignment);
    if (stage === 'closed') return false;
    if (when === 'before' || attempts === null) return true;
    const { playedOut, finished } = (await readProgress(this.db, [assignmentId], [playerId]))(assignmentId, playerId);
    return playedOut + Math.max(attempts, assignment.attemptNumbers.length) - finished >= assignment.games;
  }

  private async createAnswerViewer(
    caller: PlayerOrSite,
    assignment: OwnAssignment,
    reader: Reader,
  ): Promise<(answer: Answer) => AnswerDto> {
    const inClass = applyCurrency(reader, assignment.class.currency);
    const lesson = toLesson(translateAssignment(assignment, inClass));
    const { questions } = lesson;
    if (questions.some(({ position }) => position))
      await this.solverQuota.admit(caller.id, getAssignmentSetup(assignment));
    const solutionTo = (questionId: string): Omit<SolutionDto, 'correct'> =>
      toSolutionDto(
        lesson,
        questions.find(({ id }) => id === questionId)!,
        inClass,
      );
    return (answer) => {
      const { playerId, questionId, value, mean, comment, answeredAt } = answer;
      const isShown = seesSolution(assignment, questionId);
      return {
        playerId,
        questionId,
        value: value as AnswerDto['value'],
        ...(isShown
          ? { correct: countsAsRight(answer), verdict: getVerdict(answer), ...solutionTo(questionId) }
          : HIDDEN),
        ...(mean !== null && { mean: isShown ? mean : null }),
        awaitsMarking: awaitsMarking(answer),
        comment,
        answeredAt,
      };
    };
  }
}
