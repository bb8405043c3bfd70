import { computeScore } from '../../../domain/games/shut-the-box/rules.js';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { formatChance, formatList, getSeatName, paragraph } from '../../common/words.js';
import type { Scene } from '../board.js';
import type { ShutTheBox } from './shapes.js';

export type BoardScene = Scene<ShutTheBox>;
type Event = ShutTheBox['event'];

/** What a seat would have if its turn ended now. In a race over many rounds to shut the box, only ended turns count. */
function getScoreSoFar({ rules, state }: BoardScene, seat: number): number {
  const { open, score, turnScores } = state.boards[seat]!;
  if (turnScores.length >= state.round || (rules.shutWins && rules.rounds > 1)) return score;
  return score + computeScore(rules, open);
}

/** A seat that never had a turn has no score at the end. */
export function getShownScore(scene: BoardScene, seat: number): number | undefined {
  const { score, turnScores } = scene.state.boards[seat]!;
  if (!scene.result) return getScoreSoFar(scene, seat);
  return turnScores.length ? score : undefined;
}

export function describeStatus(scene: BoardScene, events: Event[]): string {
  const { rules, state, seats, result } = scene;
  const names = (some: number[]): string => formatList(some.map((seat) => getSeatName(seats[seat]!)));
  if (result) {
    const { winners, scores } = result;
    if (seats.length === 1) {
      const score = scores[0]!;
      return state.boards[0]!.open.length
        ? t('page.shut-the-box.status.over', { score })
        : t('page.shut-the-box.status.shut', { score });
    }
    if (!winners.length) return t('page.shut-the-box.status.no-winner');
    if (rules.shutWins && !state.boards[winners[0]!]!.open.length)
      return t('page.shut-the-box.status.won-at-once', { name: names(winners) });
    return t('page.shut-the-box.status.won', {
      count: winners.length,
      names: names(winners),
      score: scores[winners[0]!]!,
    });
  }
  if (seats.some(({ kind }) => kind === 'open')) return t('page.shut-the-box.status.waiting');
  const round = rules.rounds > 1 && t('page.shut-the-box.status.round', { round: state.round, rounds: rules.rounds });
  if (seats.length === 1 || !events.some(({ type }) => type === 'rolled'))
    return paragraph(round, t('page.shut-the-box.status.alone'));
  const inPlay = seats.filter(({ outcome }) => !outcome).map(({ seat }) => seat);
  const lowest = Math.min(...inPlay.map((seat) => getScoreSoFar(scene, seat)));
  const ahead = inPlay.filter((seat) => getScoreSoFar(scene, seat) === lowest);
  if (ahead.length !== 1 && ahead.length === inPlay.length)
    return paragraph(round, t('page.shut-the-box.status.level'));
  return paragraph(round, t('page.shut-the-box.status.ahead', { count: ahead.length, names: names(ahead) }));
}

const listSeatEvents = (seat: number, events: Event[]): Event[] =>
  events.filter((event) => 'seat' in event && event.seat === seat);

/** A seat's latest roll, and what came of it. */
export function listEventsSinceRoll(events: Event[], seat: number): Event[] {
  const own = listSeatEvents(seat, events);
  return own.slice(
    Math.max(
      0,
      own.findLastIndex(({ type }) => type === 'rolled'),
    ),
  );
}

/** Each roll of a seat's latest turn, with what came of it. */
export function listLatestRolls(events: Event[], seat: number): { dice: number[]; tiles: number[] }[] {
  const own = listSeatEvents(seat, events);
  const turn = own.slice(own.slice(0, -1).findLastIndex(({ type }) => type === 'turn-ended') + 1);
  return turn.flatMap((event, index) => {
    const next = turn[index + 1];
    return event.type === 'rolled' ? { dice: event.dice, tiles: next?.type === 'shut' ? next.tiles : [] } : [];
  });
}

export function describeEvents({ rules }: BoardScene, events: Event[]): string {
  const told = events.map((event) => {
    if (event.type === 'rolled')
      return t('page.shut-the-box.event.rolled', {
        count: event.dice.length,
        dice: formatList(event.dice),
        total: sum(event.dice),
      });
    if (event.type === 'shut') return t('page.shut-the-box.event.shut', { tiles: formatList(event.tiles) });
    if (event.type === 'resigned') return t('page.shut-the-box.event.resigned');
    if (event.type !== 'turn-ended') return '';
    const { reason, round, score } = event;
    const ending = reason !== 'stopped' ? reason : rules.stopOn === 'double' ? 'double' : 'seven';
    return paragraph(
      t(`page.shut-the-box.ending.${ending}`),
      rules.rounds > 1
        ? t('page.shut-the-box.event.round-scored', { round, score })
        : t('page.shut-the-box.event.scored', { score }),
    );
  });
  return paragraph(...told);
}

export function describeSeatTask(
  { rules, state, seats, result }: BoardScene,
  seat: number,
  own: boolean,
  choosable: number[],
): string {
  const { status, dice, turnScores } = state.boards[seat]!;
  if (result && !turnScores.length && !dice) return t('page.shut-the-box.next.no-turn');
  if (result || status === 'done') return '';
  if (seats.some(({ kind }) => kind === 'open')) return t('page.shut-the-box.next.joining');
  if (status === 'waiting') return t('page.shut-the-box.next.waiting');
  if (!own) return t('page.shut-the-box.next.playing');
  if (choosable.length === 1) return t('page.shut-the-box.next.only-tile', { tile: choosable[0]! });
  return rules.shutting === 'any-sum'
    ? t('page.shut-the-box.next.any-sum', { total: sum(dice!), tiles: formatList(choosable) })
    : t('page.shut-the-box.next.one-tile', { tiles: formatList(choosable, 'or') });
}

type Advice = Schemas['ShutTheBoxAnalysis'];

export function describeHint(advice: Advice): string {
  const { moves } = advice;
  const { hits, expectedScore } = moves[0]!;
  const move = moves[0]!.move as ShutTheBox['move'];
  const outlook = describeWinning(advice) ?? t('page.shut-the-box.hint.outlook', { expectedScore });
  if (move.type === 'shut')
    return paragraph(t('page.shut-the-box.hint.shut', { tiles: formatList(move.tiles) }), outlook);
  return paragraph(
    moves.length > 1 && t('page.shut-the-box.hint.roll', { diceCount: move.diceCount! }),
    t('page.shut-the-box.hint.hits', { ...hits! }),
    outlook,
  );
}

/** Undefined unless the server chose to play to win. */
function describeWinning(advice: Advice): string | undefined {
  const { winProbability, tieProbability = 0, toBeat = 0, moves } = advice;
  if (winProbability === undefined) return undefined;
  const other = advice.lowScoreMove as ShutTheBox['move'] | undefined;
  const isDecided = winProbability === 1 || winProbability + tieProbability === 0;
  return paragraph(
    isDecided
      ? t('page.shut-the-box.hint.decided', { won: winProbability === 1 })
      : paragraph(
          toBeat > 0 && t('page.shut-the-box.hint.target', { toBeat }),
          t('page.shut-the-box.hint.chance', { chance: formatChance(winProbability) }),
          tieProbability > 0 && t('page.shut-the-box.hint.tie', { chance: formatChance(tieProbability) }),
        ),
    other?.type === 'shut' && t('page.shut-the-box.hint.low-score-shut', { tiles: formatList(other.tiles) }),
    other?.type === 'roll' && t('page.shut-the-box.hint.low-score-roll', { diceCount: other.diceCount! }),
    isDecided && !other && t('page.shut-the-box.hint.outlook', { expectedScore: moves[0]!.expectedScore }),
  );
}
