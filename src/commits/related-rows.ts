/**
 * The rows that are stored together with a game's start, join or end. Each field is one kind of row.
 * To add a kind, follow "Writing a row when a game ends" in docs/contributors/changes.md.
 */
export interface RelatedRows {
  newAttempts?: NewAttemptRow[];
  returnedAttempts?: ReturnedAttemptsRow[];
  finishedAttempts?: FinishedAttemptsRow[];
  dailyTries?: DailyTryRow[];
  standingGains?: StandingGainRow[];
  bankEntries?: BankEntryRow[];
  /** Marks that may have changed. One that has goes to its site's feed, and to any learning platform that set it. */
  changedMarks?: MarkKey[];
  /** Pupils who have begun or called off a game. Their status goes to the site's feed, but no grade is sent. */
  changedStatuses?: MarkKey[];
  /** Marks that are sent to their learning platform even if they have not changed. */
  resentMarks?: MarkKey[];
  /** Each is also queued for the site's webhooks that want its type. */
  feedItems?: FeedItemRow[];
}

/** One game's values, by metric. */
export type MetricValues = Record<string, number>;

export interface NewAttemptRow {
  sessionId: string;
  playerId: string;
  assignmentId: string;
  /** The revision of the assignment whose rules the game uses. */
  revision: number;
  /** Null where attempts are unlimited. */
  number: number | null;
  seat: number;
  /** If true, the commit fails when the assignment has just become final. */
  hardClose: boolean;
  /** This and `finishedAt` are null unless the game ended in the commit that began it. */
  marks: MetricValues | null;
  finishedAt: Date | null;
}

/** Deletes the session's attempts, except those of the players who still have a seat. */
export interface ReturnedAttemptsRow {
  sessionId: string;
  seatedPlayerIds: string[];
}

/** Finishes all the attempts of one session. */
export interface FinishedAttemptsRow {
  sessionId: string;
  finishedAt: Date;
  marksByPlayer: Record<string, MetricValues>;
}

export interface DailyTryRow {
  challengeId: string;
  playerId: string;
  sessionId: string;
}

/** Adds one game to a player's standing on one leaderboard. */
export interface StandingGainRow {
  playerId: string;
  board: string;
  metric: string;
  value: number;
}

export interface BankEntryRow {
  sessionId: string;
  playerId: string;
  amount: number;
  at: Date;
}

/** Names one pupil's mark for an assignment or, without a `playerId`, the marks of the whole class. */
export interface MarkKey {
  assignmentId: string;
  playerId?: string;
}

export interface FeedItemRow {
  id: string;
  siteId: string;
  type: string;
  at: Date;
  /** The item is deleted together with any session, player or assignment that it names. */
  sessionId?: string;
  playerId?: string;
  assignmentId?: string;
  data?: object;
}

/** A grade's `sentProgress` while it is unknown whether the learning platform has the mark. */
export const UNKNOWN_PROGRESS = 'Unknown';
