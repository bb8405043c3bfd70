import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import type { SnapshotDto } from '../results.dto.js';
import { readAllResults } from '../results.js';
import { requireAssignmentTeacher } from '../roles.js';
import { Summaries } from '../summaries.js';

/** One message of a results stream, ready to be sent to any number of followers. */
export interface Snapshot {
  /** A hash of the JSON, so a resumed stream repeats nothing. */
  id: string;
  json: string;
}

@Injectable()
export class Snapshots {
  constructor(
    private readonly db: Database,
    private readonly summaries: Summaries,
  ) {}

  /** It depends only on the kind of caller: every teacher sees the same, and a site's key also sees `externalId`s. */
  async read(caller: PlayerOrSite, assignmentId: string): Promise<Snapshot> {
    const assignment = await requireAssignmentTeacher(this.db, caller, assignmentId);
    const [results, summary] = await Promise.all([
      readAllResults(this.db, caller, assignment),
      // A message follows every roll, and a class's written answers can run to megabytes.
      this.summaries.read(caller, assignment, { withWrittenAnswers: false }),
    ]);
    const json = JSON.stringify({ results, summary } satisfies SnapshotDto);
    return { id: hash('sha256', json).slice(0, 16), json };
  }
}
