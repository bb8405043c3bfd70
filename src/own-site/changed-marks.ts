import { isDeepStrictEqual } from 'node:util';
import { computeMarkUnlessExcused, readProgress } from '../assignments/lessons/progress.store.js';
import { getMarkScheme } from '../assignments/lessons/questions.js';
import type { MarkKey } from '../commits/related-rows.js';
import { getPupilStatus } from '../domain/lessons/marking.js';
import type { Database, Transaction } from '../platform/database/database.js';
import type { ChangedMarkDto } from './feed.dto.js';
import { readMarkRows, type MarkValues } from './marks.store.js';

/** What a site assumes of a pupil about whom it has heard nothing. */
const NOT_STARTED: MarkValues = { mark: null, status: 'not-started', excused: false };

/** Works out these marks as the gradebook does, and returns those that differ from what the feed last said. */
export async function findChangedMarks(
  db: Database,
  tx: Transaction,
  keys: MarkKey[],
): Promise<(ChangedMarkDto & { version: number })[]> {
  const rows = await readMarkRows(tx, keys);
  if (!rows.length) return [];
  const listIds = (field: 'assignmentId' | 'playerId'): string[] => [...new Set(rows.map((row) => row[field]))];
  const findProgress = await readProgress(db, listIds('assignmentId'), listIds('playerId'), tx);
  return rows.flatMap((row) => {
    const { assignmentId, assignmentExternalId, classId, classExternalId, playerId, externalId, version } = row;
    const progress = findProgress(assignmentId, playerId);
    const values = {
      mark: computeMarkUnlessExcused(getMarkScheme(row), progress, row),
      status: getPupilStatus(row, progress),
      excused: row.excused,
    };
    if (isDeepStrictEqual(values, row.reported ?? NOT_STARTED)) return [];
    return { assignmentId, assignmentExternalId, classId, classExternalId, playerId, externalId, ...values, version };
  });
}
