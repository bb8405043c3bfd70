import type { Draw, Ending } from '../../game.js';
import { sortAscending } from '../../numbers.js';
import type { Rules } from './rules.js';

export const PHASES = ['picking', 'opening', 'offer', 'swap', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export interface State {
  phase: Phase;
  round: number;
  toOpen: number;
  /** Secret: the prize in each box, then those left out. */
  contents: number[];
  heldBox: number | null;
  opened: number[];
  offers: number[];
  winnings: number | null;
}

export interface View {
  phase: Phase;
  round: number;
  toOpen: number;
  heldBox: number | null;
  boxes: { box: number; opened: boolean; prize: number | null }[];
  prizes: { amount: number; revealed: boolean }[];
  offer: number | null;
  offers: number[];
  leftOut: number[] | null;
}

export function start(rules: Rules, _seats: number, draw: Draw): State {
  const contents = [...rules.prizes];
  for (let last = contents.length - 1; last > 0; last--) {
    const other = draw(`box:${last}`, last + 1);
    [contents[last], contents[other]] = [contents[other]!, contents[last]!];
  }
  const toOpen = rules.schedule[0]!;
  return { phase: 'picking', round: 1, toOpen, contents, heldBox: null, opened: [], offers: [], winnings: null };
}

export const getPrize = (state: State, box: number): number => state.contents[box - 1]!;

export const stop = (state: State): State => ({ ...state, phase: 'over', toOpen: 0 });

export function ending(_rules: Rules, { phase, winnings }: State): Ending | null {
  if (phase !== 'over') return null;
  const seats = winnings === null ? [] : [0];
  return { scores: [winnings ?? 0], winners: seats, playedOut: seats };
}

export function view(rules: Rules, state: State): View {
  const { phase, round, toOpen, heldBox, offers } = state;
  const over = phase === 'over';
  const boxes = state.contents.slice(0, rules.boxes).map((prize, index) => {
    const opened = state.opened.includes(index + 1);
    return { box: index + 1, opened, prize: opened || over ? prize : null };
  });
  // Of equal prizes the first is crossed off, so the board tells nothing of the shuffle.
  const prizes = rules.prizes.map((amount) => ({ amount, revealed: false }));
  for (const box of state.opened) {
    prizes.find(({ amount, revealed }) => !revealed && amount === getPrize(state, box))!.revealed = true;
  }
  const offer = phase === 'offer' ? offers.at(-1)! : null;
  const leftOut = over ? sortAscending(state.contents.slice(rules.boxes)) : null;
  return { phase, round, toOpen, heldBox, boxes, prizes, offer, offers, leftOut };
}
