import { scoreOf } from '../../../domain/games/shut-the-box/rules.js';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { listed, nameOf, points } from '../../common/words.js';
import type { Scene } from '../board.js';
import type { ShutTheBox } from './shapes.js';

export type Box = Scene<ShutTheBox>;
type Event = ShutTheBox['event'];

/** What a seat would have if its turn ended now. */
export function scoreSoFar({ rules, state }: Box, seat: number): number {
  const { open, score, turnScores } = state.boards[seat]!;
  if (turnScores.length >= state.round) return score;
  return score + scoreOf(rules, open);
}

export function statusLine(scene: Box): string {
  const { rules, state, seats, result } = scene;
  const names = (some: number[]): string => listed(some.map((seat) => nameOf(seats[seat]!)));
  if (result) {
    const { winners, scores } = result;
    if (seats.length === 1)
      return `${state.boards[0]!.open.length ? 'Game over.' : 'You shut the box!'} You scored ${scores[0]}.`;
    if (!winners.length) return 'Game over. Nobody wins.';
    const score = scores[winners[0]!];
    return winners.length > 1
      ? `It is a draw: ${names(winners)} scored ${score}.`
      : `${names(winners)} wins, with a score of ${score}!`;
  }
  if (seats.some(({ kind }) => kind === 'open')) return 'The game starts when everyone has joined.';
  const round = rules.rounds > 1 ? `Round ${state.round} of ${rules.rounds}. ` : '';
  if (seats.length === 1) return `${round}Keep your score as low as you can.`;
  const inPlay = seats.filter(({ outcome }) => !outcome).map(({ seat }) => seat);
  const lowest = Math.min(...inPlay.map((seat) => scoreSoFar(scene, seat)));
  const ahead = inPlay.filter((seat) => scoreSoFar(scene, seat) === lowest);
  if (ahead.length === 1) return `${round}${names(ahead)} is ahead.`;
  return round + (ahead.length === inPlay.length ? 'It is a draw so far.' : `${names(ahead)} are ahead.`);
}

const eventsAt = (seat: number, events: Event[]): Event[] =>
  events.filter((event) => 'seat' in event && event.seat === seat);

/** A seat's latest roll, and what came of it. */
export function sinceLastRoll(events: Event[], seat: number): Event[] {
  const own = eventsAt(seat, events);
  return own.slice(
    Math.max(
      0,
      own.findLastIndex(({ type }) => type === 'rolled'),
    ),
  );
}

/** Each roll of a seat's latest turn, with what came of it. */
export function latestTurn(events: Event[], seat: number): { dice: number[]; tiles: number[] }[] {
  const own = eventsAt(seat, events);
  const turn = own.slice(own.slice(0, -1).findLastIndex(({ type }) => type === 'turn-ended') + 1);
  return turn.flatMap((event, index) => {
    const next = turn[index + 1];
    return event.type === 'rolled' ? { dice: event.dice, tiles: next?.type === 'shut' ? next.tiles : [] } : [];
  });
}

export function whatHappened({ rules }: Box, events: Event[]): string {
  const endings = {
    missed: 'That shuts nothing, so the turn is over',
    stopped: `${rules.stopOn === 'double' ? 'A double' : 'A 7'} ends the turn`,
    'shut-the-box': 'The box is shut',
  };
  const told = events.map((event) => {
    if (event.type === 'rolled')
      return `Rolled ${event.dice.join(' and ')}${event.dice.length > 1 ? `, making ${sum(event.dice)}` : ''}.`;
    if (event.type === 'shut') return `Shut ${listed(event.tiles)}.`;
    if (event.type === 'resigned') return 'Gave up.';
    if (event.type !== 'turn-ended') return '';
    return `${endings[event.reason]}. ${rules.rounds > 1 ? `Round ${event.round}` : 'It'} scores ${event.score}.`;
  });
  return told.join(' ');
}

export function whatNext(
  { rules, state, seats, result }: Box,
  seat: number,
  own: boolean,
  choosable: number[],
): string {
  const { status, dice } = state.boards[seat]!;
  if (result || status === 'done') return '';
  if (seats.some(({ kind }) => kind === 'open')) return 'Waiting for every player to join.';
  if (status === 'waiting') return 'Waiting for a turn.';
  if (!own) return 'Playing now.';
  if (status === 'rolling') return `Click the ${rules.diceCount === 1 ? 'die' : 'dice'} to roll.`;
  if (choosable.length === 1) return `Choose tile ${choosable[0]}.`;
  return rules.shutting === 'any-sum'
    ? `Choose tiles that add up to ${sum(dice!)}, from ${listed(choosable)}.`
    : `Choose one tile: ${listed(choosable, 'or')}.`;
}

export function hintFor({ moves }: Schemas['ShutTheBoxAnalysis']): string {
  const { move, hits, expectedScore } = moves[0]!;
  const outlook = `On average the turn will then score ${points(expectedScore)}.`;
  if (move.type === 'shut') return `Shut ${listed(move.tiles)}. ${outlook}`;
  const dice =
    move.type === 'roll' && moves.length > 1 ? `Roll ${move.diceCount === 1 ? 'one die' : 'both dice'}. ` : '';
  return `${dice}${hits!.favourable} of the ${hits!.outOf} rolls can shut a tile. ${outlook}`;
}
