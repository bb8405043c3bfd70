import type { Stream } from '../../platform/http/streams.js';
import type { Snapshot } from './snapshots.js';

/** One open results stream. A reader who falls behind holds up nobody, and skips to the newest snapshot. */
export class ResultsFollower {
  private newest?: Snapshot;
  private isSending = false;

  constructor(
    readonly stream: Stream,
    private lastSentId?: string,
  ) {}

  /** Returns whether the snapshot is news to this follower. */
  offer(snapshot: Snapshot): boolean {
    const isNews = snapshot.id !== this.newest?.id;
    this.newest = snapshot;
    if (!this.isSending) void this.catchUp();
    return isNews;
  }

  private async catchUp(): Promise<void> {
    this.isSending = true;
    while (this.newest && this.newest.id !== this.lastSentId) {
      this.lastSentId = this.newest.id;
      await this.stream.sendJson(this.newest.json, this.newest.id);
    }
    this.isSending = false;
  }
}
