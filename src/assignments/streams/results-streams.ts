import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { Streams } from '../../platform/http/streams.js';
import { Job } from '../../platform/jobs/job.js';
import { requireAssignmentTeacher } from '../roles.js';
import { readFingerprints, type AssignmentFingerprint } from './fingerprints.store.js';
import { ResultsFollower } from './follower.js';
import { Snapshots } from './snapshots.js';

const PAUSE_MS = 1000;
/** How many assignments' results are read at once. More would delay pupils' moves when many classes are playing. */
const READS_AT_ONCE = 4;

/** All who follow one assignment on this instance. They share each read of its results. */
interface Channel {
  assignmentId: string;
  followers: Set<ResultsFollower>;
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
  private readsUnderWay = 0;

  constructor(
    private readonly db: Database,
    private readonly streams: Streams,
    private readonly snapshots: Snapshots,
  ) {}

  async start(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    await requireAssignmentTeacher(this.db, caller, id);
    const stream = this.streams.start(caller, reply);
    if (stream.ended.aborted) return;
    const follower = new ResultsFollower(stream, lastEventId);
    const channel = this.channels.get(id) ?? { assignmentId: id, followers: new Set(), isReading: false };
    this.channels.set(id, channel);
    channel.followers.add(follower);
    stream.ended.addEventListener('abort', () => {
      channel.followers.delete(follower);
      if (!channel.followers.size) this.channels.delete(id);
    });
    channel.settledAt = undefined;
    // A later follower waits for the next round. If each had a read of its own, a crowd arriving would starve the rest.
    if (channel.followers.size === 1 && this.readsUnderWay < READS_AT_ONCE) void this.broadcast(channel, [follower]);
  }

  @Job({ pauseMs: PAUSE_MS })
  async sendChanges(): Promise<void> {
    const channels = [...this.channels.values()];
    if (!channels.length) return;
    const fingerprints = await readFingerprints(this.db, [...this.channels.keys()]);
    for (const channel of channels) endUnauthorised(channel, fingerprints.get(channel.assignmentId));
    const waiting = channels.values();
    const takeTurns = async (): Promise<void> => {
      for (const channel of waiting) await this.update(channel, fingerprints.get(channel.assignmentId)?.fingerprint);
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, takeTurns));
  }

  private async update(channel: Channel, fingerprint?: string): Promise<void> {
    if (!fingerprint || channel.isReading || channel.settledAt === fingerprint) return;

    const isSteady = channel.lastSeen === fingerprint;
    channel.lastSeen = fingerprint;
    channel.settledAt = undefined;
    const followers = new Set(channel.followers);
    const hadNothingNew = await this.broadcast(channel, [...followers]);
    // A snapshot may show a row that was added after the fingerprint was read, and deleted before it is read again.
    // So the channel rests only once a further read, at the same fingerprint, has told nobody anything new.
    const nobodyJoined = [...channel.followers].every((follower) => followers.has(follower));
    if (isSteady && hadNothingNew && nobodyJoined) channel.settledAt = fingerprint;
  }

  /** Reads one snapshot for each kind of caller. Returns whether all of these followers had theirs already. */
  private async broadcast(channel: Channel, followers: ResultsFollower[]): Promise<boolean> {
    channel.isReading = true;
    this.readsUnderWay++;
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
    this.readsUnderWay--;
    return hadNothingNew;
  }
}

/** Ends the streams of those who no longer teach the class. `found` is undefined if the assignment has been deleted. */
function endUnauthorised({ followers }: Channel, found?: AssignmentFingerprint): void {
  for (const { stream } of followers) {
    const { kind, id } = stream.caller;
    if (!found || (kind === 'player' && !found.teacherIds.includes(id))) stream.end();
  }
}
