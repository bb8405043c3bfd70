import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { Streams } from '../../platform/http/streams.js';
import { Job } from '../../platform/jobs/job.js';
import { requireAssignmentTeacher } from '../roles.js';
import { readFingerprints, type AssignmentFingerprint } from './fingerprints.store.js';
import { Follower } from './follower.js';
import { Snapshots } from './snapshots.js';

const PAUSE_MS = 1000;
/** More would queue ahead of pupils' moves when many classes are playing. */
const READS_AT_ONCE = 4;

/** All who follow one assignment on this instance. They share each read of its results. */
interface Channel {
  assignmentId: string;
  followers: Set<Follower>;
  /** The fingerprint at which the followers are known to be up to date. */
  settledAt?: string;
  /** The fingerprint that was seen before the last read. */
  lastSeen?: string;
  isReading: boolean;
}

/** Sends an assignment's results and summary whenever they change, whichever instance changed them. */
@Injectable()
export class ResultsStreams {
  private readonly channels = new Map<string, Channel>();

  constructor(
    private readonly db: Database,
    private readonly streams: Streams,
    private readonly snapshots: Snapshots,
  ) {}

  async start(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    await requireAssignmentTeacher(this.db, caller, id);
    const stream = this.streams.start(caller, reply);
    if (stream.ended.aborted) return;
    const follower = new Follower(stream, lastEventId);
    const channel = this.channels.get(id) ?? { assignmentId: id, followers: new Set(), isReading: false };
    this.channels.set(id, channel);
    channel.followers.add(follower);
    stream.ended.addEventListener('abort', () => {
      channel.followers.delete(follower);
      if (!channel.followers.size) this.channels.delete(id);
    });
    channel.settledAt = undefined;
    // If a read is under way it may be too old for the new follower, who then waits for the next round.
    if (!channel.isReading) void this.broadcast(channel, [follower]);
  }

  @Job({ pauseMs: PAUSE_MS })
  async sendChanges(): Promise<void> {
    const channels = [...this.channels.values()];
    if (!channels.length) return;
    const fingerprints = await readFingerprints(this.db, [...this.channels.keys()]);
    const waiting = channels.values();
    const takeTurns = async (): Promise<void> => {
      for (const channel of waiting) await this.update(channel, fingerprints.get(channel.assignmentId));
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, takeTurns));
  }

  /** `found` is undefined if the assignment has been deleted. */
  private async update(channel: Channel, found?: AssignmentFingerprint): Promise<void> {
    for (const { stream } of channel.followers) {
      const { kind, id } = stream.caller;
      if (!found || (kind === 'player' && !found.teacherIds.includes(id))) stream.end();
    }
    if (!found || channel.isReading || channel.settledAt === found.fingerprint) return;

    const isSteady = channel.lastSeen === found.fingerprint;
    channel.lastSeen = found.fingerprint;
    channel.settledAt = undefined;
    const followers = new Set(channel.followers);
    const hadNothingNew = await this.broadcast(channel, [...followers]);
    // A snapshot may show a row that was added after the fingerprint was read, and deleted before it is read again.
    // So the channel rests only once a further read, at the same fingerprint, has told nobody anything new.
    const nobodyJoined = [...channel.followers].every((follower) => followers.has(follower));
    if (isSteady && hadNothingNew && nobodyJoined) channel.settledAt = found.fingerprint;
  }

  /** Reads one snapshot for each kind of caller. Returns whether all of these followers had theirs already. */
  private async broadcast(channel: Channel, followers: Follower[]): Promise<boolean> {
    channel.isReading = true;
    let hadNothingNew = true;
    for (const kind of ['player', 'site']) {
      const audience = followers.filter(({ stream }) => stream.caller.kind === kind);
      if (!audience.length) continue;
      const { stream } = audience[0]!;
      try {
        const snapshot = await this.snapshots.read(stream.caller, channel.assignmentId);
        for (const follower of audience) if (follower.offer(snapshot)) hadNothingNew = false;
      } catch (error) {
        // The others are tried again in the next round.
        stream.handleFailure(error);
        hadNothingNew = false;
      }
    }
    channel.isReading = false;
    return hadNothingNew;
  }
}
