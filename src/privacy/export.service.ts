import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { countsAsRight } from '../domain/lessons/verdicts.js';
import { createBadTokenProblem } from '../platform/access/access.js';
import { whereClosedToCard, CLOSED_TO_CARD, readSessionFilterForCard } from '../platform/access/card-scope.js';
import { Database } from '../platform/database/database.js';
import { EVENTS_AT_ONCE, wherePlayer, readSessions, SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';
import { toSessionDto } from '../sessions/session-view.js';
import { toBankEntryDto } from '../bank/bank.service.js';
import type { MoveDto } from '../catalogue/play.dto.js';
import type { PlayerExportDto, StoredAttemptDto, StoredSessionDto } from './export.dto.js';
import { readEventListsAsJson } from './sessions.store.js';

@Injectable()
export class ExportService {
  constructor(private readonly db: Database) {}

  async export(id: string): Promise<StreamableFile> {
    const inOpenClass = { class: { NOT: whereClosedToCard(id) } };
    const where = { assignment: inOpenClass };
    const omit = { playerId: true, place: true } as const;
    const stored = await this.db.player.findUnique({
      where: { id },
      include: {
        tokens: { omit: { hash: true, playerId: true } },
        bankEntries: true,
        replies: { select: { key: true, sessionId: true, createdAt: true } },
        idempotencyRecords: { select: { key: true, createdAt: true } },
        namedIn: { select: { record: { select: { createdAt: true } } } },
        standings: true,
        teaches: {
          orderBy: { classId: 'asc' },
          select: {
            name: true,
            invitations: { select: { classId: true, expiresAt: true } },
            class: {
              select: { id: true, name: true, createdAt: true, assignments: { select: { id: true, title: true } } },
            },
          },
        },
        classesLeft: { select: { classId: true } },
        memberships: { where: inOpenClass, omit },
        removals: { where: inOpenClass, omit },
        _count: { select: { cardLimits: { where: CLOSED_TO_CARD } } },
        answers: { where, orderBy: { place: 'asc' }, include: { assignment: { select: { showTheory: true } } } },
        grades: {
          where: { link: where },
          select: {
            assignmentId: true,
            sentMark: true,
            deliveredAt: true,
            link: { select: { assignment: { select: { showTheory: true } } } },
          },
        },
        finals: { where, omit: { playerId: true } },
        changes: { select: { type: true, at: true, data: true }, orderBy: { at: 'asc' } },
        reportedMarks: { where, omit: { playerId: true }, include: { assignment: { select: { showTheory: true } } } },
        votes: { where, select: { sessionId: true, version: true, move: true } },
        entries: { where: { tournament: inOpenClass }, select: { tournamentId: true, withdrawn: true } },
        dailyTries: { select: { sessionId: true, challenge: { select: { date: true } } } },
        allowances: { where, omit: { playerId: true } },
        attempts: { where, select: { assignmentId: true, sessionId: true, marks: true, finishedAt: true } },
      },
    });
    if (!stored) throw createBadTokenProblem();
    const { name, siteId, externalId, madeByClassId, createdAt, lastSeenAt, tokens, memberships, attempts } = stored;
    const head: Omit<PlayerExportDto, 'sessions'> = {
      player: {
        id,
        name,
        siteId,
        externalId,
        madeByClassId,
        nicknamed: stored.nicknamed,
        createdAt,
        lastSeenAt: lastSeenAt ?? new Date(),
        hasSignInCode: stored.signInCodeHash !== null,
      },
      tokens,
      classesTaught: stored.teaches.map((teacher) => ({ ...teacher.class, teacherName: teacher.name })),
      invitations: stored.teaches.flatMap(({ invitations }) => invitations),
      classesLeft: stored.classesLeft,
      memberships,
      removals: stored.removals,
      classesWithheld: stored._count.cardLimits,
      allowances: stored.allowances,
      finals: stored.finals,
      grades: stored.grades.map(({ link, sentMark, ...grade }) => ({
        ...grade,
        sentMark: link.assignment.showTheory ? sentMark : null,
      })),
      renames: stored.changes
        .filter(({ type }) => type === 'player.renamed')
        .map(({ at, data }) => ({ at, name: (data as { name: string }).name })),
      feedItems: stored.changes.map(({ type, at }) => ({ type, at })),
      reportedMarks: stored.reportedMarks.map(({ assignment, mark, ...reported }) => ({
        ...reported,
        mark: assignment.showTheory ? mark : null,
      })),
      answers: stored.answers.map(({ assignment, ...answer }) => ({
        assignmentId: answer.assignmentId,
        questionId: answer.questionId,
        value: answer.value as object,
        correct: assignment.showTheory ? countsAsRight(answer) : null,
        verdict: assignment.showTheory ? answer.verdict : null,
        comment: answer.comment,
        mean: assignment.showTheory ? answer.mean : null,
        answeredAt: answer.answeredAt,
      })),
      attempts: attempts as StoredAttemptDto[],
      votes: stored.votes.map((vote) => ({ ...vote, move: JSON.parse(vote.move) as MoveDto })),
      tournaments: stored.entries,
      dailyTries: stored.dailyTries.map(({ sessionId, challenge }) => ({ sessionId, date: challenge.date })),
      idempotencyKeys: stored.replies,
      otherIdempotencyKeys: stored.idempotencyRecords.map(({ key, createdAt }) => ({ key: key!, createdAt })),
      namedInStoredResponses: stored.namedIn.map(({ record }) => record),
      bankEntries: stored.bankEntries.map(toBankEntryDto),
      standings: stored.standings.map(({ board, games, sort }) => ({ board, games, value: sort && Math.abs(sort) })),
    };
    return new StreamableFile(Readable.from(this.generateJson(id, head)), { type: 'application/json; charset=utf-8' });
  }

  /** Sessions are sent a few at a time, as years of play need not fit in memory. */
  private async *generateJson(playerId: string, head: object): AsyncGenerator<string> {
    yield `${JSON.stringify(head).slice(0, -1)},"sessions":[`;
    const openToCard = await readSessionFilterForCard(this.db, playerId);
    let last: string | undefined;
    for (let take = SESSIONS_AT_ONCE; ;) {
      const next = await readSessions(this.db, { ...wherePlayer(playerId), AND: openToCard, id: { lt: last } }, take);
      if (!next.length) break;
      let events = 0;
      const sessions = next.filter(({ version }, index) => (events += version) < EVENTS_AT_ONCE || !index);
      const logs = await readEventListsAsJson(this.db, sessions);
      const stored = sessions.map((session, index): StoredSessionDto => ({
        session: toSessionDto(session),
        events: JSON.parse(logs[index]!) as StoredSessionDto['events'],
      }));
      yield (last ? ',' : '') + JSON.stringify(stored).slice(1, -1);
      [last, take] = [sessions.at(-1)!.id, Math.min(SESSIONS_AT_ONCE, 2 * sessions.length)];
    }
    yield ']}';
  }
}
