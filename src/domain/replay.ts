import type { Draw, Step, Typed } from './game.js';
import { judgeMove, type Table, type TableEvent } from './table.js';

/** The state after a game's first events, which must stop short of its end. */
export function replay(
  { game, rules, seats, realDice }: Pick<Table, 'game' | 'rules' | 'seats' | 'realDice'>,
  events: Typed[],
  draw: Draw,
): object {
  function findStep(state: object, next: number): Step<object, Typed> {
    const event = events[next] as TableEvent;
    if (event.type === 'resigned') return { state: game.resign(rules, state, event.seat), events: [event] };
    if (['created', 'joined', 'left', 'anonymised'].includes(event.type)) return { state, events: [event] };
    // Moves are not stored, but the one that was made is the one that causes these events.
    const realRoll = realDice && game.realDice!.findRoll(event);
    for (const move of realRoll ? [realRoll] : game.legalMoves(rules, state)) {
      const step = judgeMove({ game, rules, state, realDice }, move, draw);
      if (step.ok && step.value.events.every((caused, nth) => isSameEvent(caused, events[next + nth])))
        return step.value;
    }
    throw new Error(`No move explains event ${next + 1}`);
  }

  let state = game.start(rules, seats.length, draw);
  for (let next = 0; next < events.length;) {
    const step = findStep(state, next);
    state = step.state;
    next += step.events.length;
  }
  return state;
}

/** A stored event also has its number and time. */
const isSameEvent = (caused: Typed, stored?: Typed): boolean =>
  JSON.stringify({ ...stored, ...caused }) === JSON.stringify(stored);
