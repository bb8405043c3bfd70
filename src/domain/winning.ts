import type { Verdict } from './verdict.js';

export interface WinChance {
  /** The chance of being the only winner. */
  winProbability: number;
  /** The chance of sharing the win. */
  tieProbability: number;
}

/** A game in play, as anyone at the table sees it. */
export interface TableView<View = object> {
  view: View;
  /** The seats that have resigned or run out of time, and so cannot win. */
  resigned: number[];
}

/** Each seat's chance of winning after one step of a game. */
export interface ChancePoint {
  /** The number of the step's first event. */
  event: number;
  /** Who moved or resigned. Null for the start of the game. */
  seat: number | null;
  chances: WinChance[];
}

/** A game's events so far, and its winners if it is over. */
export interface GameSoFar<Events> {
  seatCount: number;
  events: Events;
  winners: number[] | null;
}

/** What a seat asks the coach. */
export interface AdviceRequest<Question = object> {
  seat: number;
  /** The seat's position, with the caller's options. */
  question: Question;
  /** Whether to play to win wherever that is possible, if the options name no goal. */
  prefersWinning: boolean;
}

/** The part of a coach that plays against other seats. Like the rest, it knows no more than a player. */
export interface WinningCoach<Rules, View, Question, History extends { events: unknown }, SeatReview> {
  /** Adds to a question what playing to win needs from the table. It refuses a goal that the table does not allow. */
  completeQuestion(rules: Rules, table: TableView<View>, request: AdviceRequest<Question>): Verdict<Question>;
  /** False if no chance of winning is defined in this game so far. It solves nothing. */
  mayHaveChances(rules: Rules, view: View): boolean;
  /** Whether the next two functions are too slow for the event loop with these rules. */
  isSlow(rules: Rules): boolean;
  /** Each seat's chance if everyone plays to win, after each step at which that was defined, and then the result. */
  traceChances(rules: Rules, game: GameSoFar<History['events']>): ChancePoint[];
  /** Adds a note to each choice at which winning and a good score called for different moves. No figure changes. */
  annotateReview(rules: Rules, history: History, review: SeatReview[]): SeatReview[];

  /** Whether bots with these strategies, listed by seat, need slow work that this thread has not done yet. */
  needsBotTable(rules: Rules, strategies: (string | null | undefined)[]): boolean;
  /** Does that work. The table is plain data, so that another thread can make it. */
  computeBotTable(rules: Rules): object;
  keepBotTable(rules: Rules, table: object): void;
}
