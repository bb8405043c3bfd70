import type { Seated, Step } from '../../game.js';
import { range, sum } from '../../numbers.js';
import { say, type Sentence } from '../../sentence.js';
import { allow, illegal, type Verdict } from '../../verdict.js';
import { computeOffer, type Rules } from './rules.js';
import { getPrize, stop, type Phase, type State } from './state.js';

export type Move = { type: 'pick' | 'open'; box: number } | { type: 'deal' | 'no-deal' | 'swap' | 'keep' };

export type Event =
  | { type: 'picked' | 'swapped' | 'kept'; box: number }
  | { type: 'opened'; box: number; prize: number }
  | { type: 'offered' | 'declined' | 'accepted'; offer: number };

const MOVE_TYPES: Move['type'][] = ['pick', 'open', 'deal', 'no-deal', 'swap', 'keep'];

const WHAT_NOW: Record<Phase, Sentence> = {
  picking: say('deal-or-no-deal.move.pick-now'),
  opening: say('deal-or-no-deal.move.open-now'),
  offer: say('deal-or-no-deal.move.answer-now'),
  swap: say('deal-or-no-deal.move.swap-now'),
  over: say('table.over'),
};

export const legalMoves = (rules: Rules, state: State): Seated<Move>[] =>
  listMoveTypes(rules, state).flatMap((type): Seated<Move>[] =>
    type === 'pick' || type === 'open'
      ? listOtherBoxes(rules, state).map((box) => ({ seat: 0, type, box }))
      : [{ seat: 0, type }],
  );

export function play(rules: Rules, state: State, move: Seated<Move>): Verdict<Step<State, Event>> {
  const reason = findMoveFault(rules, state, move);
  return reason ? illegal(reason) : allow(apply(rules, state, move));
}

function listMoveTypes(rules: Rules, state: State): Move['type'][] {
  const mayOpen = rules.openDeclines && !(rules.swap && isLastRound(rules, state));
  const types: Record<Phase, Move['type'][]> = {
    picking: ['pick'],
    opening: ['open'],
    offer: mayOpen ? ['deal', 'no-deal', 'open'] : ['deal', 'no-deal'],
    swap: ['swap', 'keep'],
    over: [],
  };
  return types[state.phase];
}

function findMoveFault(rules: Rules, state: State, move: Move): Sentence | undefined {
  if (!MOVE_TYPES.includes(move.type))
    return say('deal-or-no-deal.move.unknown', { type: move.type, whatNow: WHAT_NOW[state.phase] });
  if (!listMoveTypes(rules, state).includes(move.type)) return WHAT_NOW[state.phase];
  if (move.type !== 'pick' && move.type !== 'open') return;
  if (move.box === state.heldBox) return say('deal-or-no-deal.move.own-box', { box: move.box });
  if (state.opened.includes(move.box)) return say('deal-or-no-deal.move.already-open', { box: move.box });
  if (move.box < 1 || move.box > rules.boxes)
    return say('deal-or-no-deal.move.no-box', { box: move.box, boxes: rules.boxes });
}

function apply(rules: Rules, state: State, move: Move): Step<State, Event> {
  switch (move.type) {
    case 'pick':
      return { state: { ...state, phase: 'opening', heldBox: move.box }, events: [{ type: 'picked', box: move.box }] };
    case 'open': {
      const before = state.phase === 'offer' ? decline(rules, state) : { state, events: [] };
      const after = open(rules, before.state, move.box);
      return { state: after.state, events: [...before.events, ...after.events] };
    }
    case 'deal': {
      const offer = state.offers.at(-1)!;
      return { state: stop({ ...state, winnings: offer }), events: [{ type: 'accepted', offer }] };
    }
    case 'no-deal':
      return decline(rules, state);
    case 'swap': {
      const box = listOtherBoxes(rules, state)[0]!;
      return { state: payOut({ ...state, heldBox: box }), events: [{ type: 'swapped', box }] };
    }
    case 'keep':
      return { state: payOut(state), events: [{ type: 'kept', box: state.heldBox! }] };
  }
}

function open(rules: Rules, before: State, box: number): Step<State, Event> {
  const events: Event[] = [{ type: 'opened', box, prize: getPrize(before, box) }];
  const state = { ...before, opened: [...before.opened, box] };
  if (state.phase === 'over') return { state, events };
  if (state.toOpen > 1) return { state: { ...state, toOpen: state.toOpen - 1 }, events };
  const unrevealed = state.contents.filter((_, index) => !state.opened.includes(index + 1));
  const offer = computeOffer(rules.offerPercents[state.round - 1]!, sum(unrevealed), unrevealed.length);
  return {
    state: { ...state, phase: 'offer', toOpen: 0, offers: [...state.offers, offer] },
    events: [...events, { type: 'offered', offer }],
  };
}

function decline(rules: Rules, state: State): Step<State, Event> {
  const events: Event[] = [{ type: 'declined', offer: state.offers.at(-1)! }];
  if (isLastRound(rules, state)) return { state: rules.swap ? { ...state, phase: 'swap' } : payOut(state), events };
  return {
    state: { ...state, phase: 'opening', round: state.round + 1, toOpen: rules.schedule[state.round]! },
    events,
  };
}

const isLastRound = (rules: Rules, state: State): boolean => state.round === rules.schedule.length;

const payOut = (state: State): State => stop({ ...state, winnings: getPrize(state, state.heldBox!) });

const listOtherBoxes = (rules: Rules, { heldBox, opened }: State): number[] =>
  range(1, rules.boxes).filter((box) => box !== heldBox && !opened.includes(box));
