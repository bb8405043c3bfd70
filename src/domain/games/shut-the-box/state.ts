import type { Ending } from '../../game.js';
import { range, sum } from '../../numbers.js';
import { computeScore, type Rules } from './rules.js';

export const BOARD_STATUSES = ['waiting', 'rolling', 'choosing', 'done'] as const;

export interface Board {
  open: number[];
  dice: number[] | null;
  status: (typeof BOARD_STATUSES)[number];
  /** Rolls so far in this turn. */
  rolls: number;
  turnScores: number[];
  resigned: boolean;
}

export interface State {
  round: number;
  boards: Board[];
  /** The seat that won at once by shutting the box. */
  shutBy: number | null;
  over: boolean;
}

export interface View {
  round: number;
  boards: (Pick<Board, 'open' | 'dice' | 'status' | 'turnScores'> & { score: number })[];
}

export function start(rules: Rules, seats: number): State {
  const boards = range(1, seats).map(() => createBoard(rules, []));
  return passTurn(rules, { round: 1, boards, shutBy: null, over: false });
}

export const replaceBoard = (state: State, seat: number, board: Board): State => ({
  ...state,
  boards: state.boards.with(seat, board),
});

/** Gives the dice to whoever is next, in a new round if this one is complete. */
export function passTurn(rules: Rules, state: State): State {
  const { boards, round } = state;
  if (state.over || boards.some(({ status }) => status === 'rolling' || status === 'choosing')) return state;
  const next = boards.find(({ status }) => status === 'waiting');
  if (next) {
    const starts = (board: Board): boolean => (rules.turnOrder === 'in-turn' ? board === next : !board.resigned);
    return { ...state, boards: boards.map((board) => (starts(board) ? { ...board, status: 'rolling' } : board)) };
  }
  if (round === rules.rounds || boards.every(({ resigned }) => resigned)) return stop(state);
  const fresh = boards.map((board) => (board.resigned ? board : createBoard(rules, board.turnScores)));
  return passTurn(rules, { ...state, round: round + 1, boards: fresh });
}

export function resign(rules: Rules, state: State, seat: number): State {
  const board = state.boards[seat]!;
  const unplayed = range(board.turnScores.length + 1, rules.rounds).map((round) =>
    computeScore(rules, round === state.round ? board.open : rules.tiles),
  );
  const turnScores = [...board.turnScores, ...unplayed];
  return passTurn(rules, replaceBoard(state, seat, { ...board, status: 'done', turnScores, resigned: true }));
}

export const stop = (state: State): State => ({
  ...state,
  boards: state.boards.map((board) => ({ ...board, status: 'done' })),
  over: true,
});

export function hasPlayedOut(rules: Rules, { boards, shutBy }: State, seat: number): boolean {
  const { resigned, turnScores } = boards[seat]!;
  return seat === shutBy || (!resigned && turnScores.length === rules.rounds);
}

export function ending(rules: Rules, state: State): Ending | null {
  const { boards, shutBy, over } = state;
  if (!over) return null;
  const scores = boards.map(({ turnScores }) => sum(turnScores));
  const playedOut = [...boards.keys()].filter((seat) => hasPlayedOut(rules, state, seat));
  const lowest = Math.min(...playedOut.map((seat) => scores[seat]!));
  const winners = shutBy === null ? playedOut.filter((seat) => scores[seat] === lowest) : [shutBy];
  return { scores, winners, playedOut };
}

export const view = (_rules: Rules, { round, boards }: State): View => ({
  round,
  boards: boards.map(({ open, dice, status, turnScores }) => ({
    open,
    dice,
    status,
    turnScores,
    score: sum(turnScores),
  })),
});

function createBoard(rules: Rules, turnScores: number[]): Board {
  return { open: rules.tiles, dice: null, status: 'waiting', rolls: 0, turnScores, resigned: false };
}
