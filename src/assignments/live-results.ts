import { readRegister, type RegisterEntry } from '../classes/register.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import type { MemberResultDto, SnapshotDto } from './results.dto.js';
import { resultsOf } from './results.js';
import { assignmentTaught, type OwnAssignment } from './roles.js';
import type { Summaries } from './summaries.js';

/** By a pupil's id for their own rows, and under `class` and `play` for the rest. */
type Stamps = Record<string, string>;

/** One teacher's view of an assignment, which reads again only what has changed. */
export class LiveResults {
  private stamps: Stamps = {};
  /** The parts that no snapshot has yet caught up with. */
  private readonly stale = new Set<string>();
  private register: RegisterEntry[] = [];
  private readonly results = new Map<string, MemberResultDto>();

  constructor(
    private readonly db: Database,
    private readonly summaries: Summaries,
    private readonly caller: PlayerOrSite,
    private assignment: OwnAssignment,
  ) {}

  async hasChanged(): Promise<boolean> {
    const [before, now] = [this.stamps, await this.readStamps()];
    this.stamps = now;
    for (const part of Object.keys({ ...before, ...now })) if (before[part] !== now[part]) this.stale.add(part);
    return this.stale.size > 0;
  }

  /** It reads the whole if nothing seems to have changed. If a read fails, nothing is kept, so the next try starts alike. */
  async snapshot(): Promise<SnapshotDto> {
    const { db, caller } = this;
    const isWhole = this.stale.has('class') || !this.stale.size;
    if (isWhole) this.stale.add('class');
    const assignment = isWhole ? await assignmentTaught(db, caller, this.assignment.id) : this.assignment;
    const register = isWhole ? await readRegister(db, assignment.classId) : this.register;
    const pupils = register.filter(({ playerId }) => isWhole || this.stale.has(playerId));
    const [fresh, summary] = await Promise.all([
      pupils.length ? resultsOf(db, caller, assignment, pupils) : [],
      // A message follows every roll, and a class's written answers can run to megabytes.
      this.summaries.of(caller, assignment, { withWrittenAnswers: false }),
    ]);
    [this.assignment, this.register] = [assignment, register];
    if (isWhole) this.results.clear();
    for (const result of fresh) this.results.set(result.playerId, result);
    this.stale.clear();
    return { results: register.map(({ playerId }) => this.results.get(playerId)!), summary };
  }

  /** A stamp differs once any of its rows does, since `xmin` is the transaction that last wrote a row. */
  private async readStamps(): Promise<Stamps> {
    const { id, classId } = this.assignment;
    const [{ stamps }] = await this.db.$queryRaw<[{ stamps: Stamps | null }]>`
      SELECT json_object_agg(part, stamp) AS stamps FROM (
        SELECT part, md5(string_agg(writer::text, ' ')) AS stamp FROM (
          SELECT 'class', xmin FROM assignments WHERE id = ${id}::uuid
          UNION ALL SELECT 'class', xmin FROM teachers WHERE class_id = ${classId}::uuid
          UNION ALL SELECT 'class', xmin FROM members WHERE class_id = ${classId}::uuid
          UNION ALL SELECT player_id::text, xmin FROM allowances WHERE assignment_id = ${id}::uuid
          UNION ALL SELECT player_id::text, xmin FROM answers WHERE assignment_id = ${id}::uuid
          UNION ALL SELECT player_id::text, xmin FROM attempts WHERE assignment_id = ${id}::uuid
          UNION ALL SELECT 'play', (SELECT xmin FROM sessions WHERE id = session_id)
            FROM attempts WHERE assignment_id = ${id}::uuid AND finished_at IS NULL
        ) AS written (part, writer) GROUP BY part
      ) AS parts`;
    return stamps ?? {};
  }
}
