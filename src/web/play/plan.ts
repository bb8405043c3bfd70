import { range } from '../../domain/numbers.js';
import type { Schemas } from '../common/api.js';

export type Session = Schemas['Session'];

/** What the boards draw. Before the first move it is made up here, so that looking at a game does not begin one. */
export type Scene<Full extends Session = Session> = Full extends unknown
  ? Pick<Full, 'game' | 'preset' | 'rules' | 'state' | 'seats' | 'legalMoves' | 'result' | 'unrankedReasons'>
  : never;

export interface Choice {
  preset: string;
  /** A number of players on this device, `friend`, or a bot's strategy. */
  company: string;
  rounds?: number;
  practice: boolean;
}

/** A game that has not begun: the request that will begin it, and how it will look. */
export interface Plan {
  request: Schemas['NewSession'] | Schemas['NewAttempt'];
  scene: Scene;
}

const SEAT_NAMES = ['Alpha', 'Beta', 'Gamma', 'Delta', 'Epsilon', 'Zeta', 'Eta', 'Theta'];

export function planChosen(game: Schemas['Game'], choice: Choice, player: Schemas['Player']): Plan {
  const { preset, practice } = choice;
  const seats = game.seats.max > 1 ? seatsFor(choice.company) : [{ kind: 'me' as const }];
  const shared = seats.filter(({ kind }) => kind === 'me').length > 1;
  const usual = game.presets.find(({ id }) => id === preset)!.rules;
  const rules =
    'rounds' in usual
      ? {
          ...usual,
          rounds: choice.rounds ?? usual.rounds,
          ...(shared && !usual.shutWins && { turnOrder: 'simultaneous' as const }),
        }
      : usual;
  const reasons = { practice, 'custom-rules': JSON.stringify(rules) !== JSON.stringify(usual), 'shared-seats': shared };
  return {
    request: { game: game.id, preset, rules, seats, practice } as Schemas['NewSession'],
    scene: opening({ game: game.id, preset, rules }, seats, player, reasons),
  };
}

export function planSet(game: Schemas['Game'], work: Schemas['Assignment'], player: Schemas['Player']): Plan {
  const usual = game.presets.find(({ id }) => id === work.preset)!.rules;
  const reasons = { practice: work.advice, 'custom-rules': JSON.stringify(work.rules) !== JSON.stringify(usual) };
  return { request: { assignmentId: work.id }, scene: opening(work, [{ kind: 'me' }], player, reasons) };
}

/** The choice that would give a session like this one. */
export function choiceOf({ preset, rules, seats, unrankedReasons }: Session, player: Schemas['Player']): Choice {
  const own = seats.every(({ playerId }) => playerId === player.id) ? String(seats.length) : 'friend';
  return {
    preset,
    company: seats.find(({ strategy }) => strategy)?.strategy ?? own,
    rounds: 'rounds' in rules ? rules.rounds : undefined,
    practice: unrankedReasons.includes('practice'),
  };
}

function seatsFor(company: string): Schemas['NewSeat'][] {
  if (company === '1') return [{ kind: 'me' }];
  if (Number(company)) return SEAT_NAMES.slice(0, Number(company)).map((name) => ({ kind: 'me', name }));
  return [{ kind: 'me' }, company === 'friend' ? { kind: 'open' } : { kind: 'bot', strategy: company }];
}

function opening(
  { game, preset, rules }: { game: string; preset: string; rules: Session['rules'] },
  asked: Schemas['NewSeat'][],
  player: Schemas['Player'],
  reasons: Record<string, boolean>,
): Scene {
  const seats = asked.map(({ kind, name, strategy }, seat) => ({
    seat,
    kind: kind === 'me' ? 'player' : kind,
    name: { me: name ?? player.name, bot: `Bot (${strategy})`, open: null }[kind],
    playerId: kind === 'me' ? player.id : null,
    outcome: null,
  }));
  const unrankedReasons = Object.keys(reasons).filter((reason) => reasons[reason]);
  const play = 'tiles' in rules ? firstRolls(rules, asked) : firstPick(rules);
  return { game, preset, rules, seats, result: null, unrankedReasons, ...play } as Scene;
}

function firstRolls(
  { tiles, turnOrder }: Schemas['ShutTheBoxRules'],
  seats: Schemas['NewSeat'][],
): Pick<Schemas['ShutTheBoxSession'], 'state' | 'legalMoves'> {
  const waiting = seats.some(({ kind }) => kind === 'open');
  const rolls = (seat: number): boolean => !waiting && (seat === 0 || turnOrder === 'simultaneous');
  return {
    state: {
      round: 1,
      boards: seats.map((_, seat) => ({
        open: tiles,
        dice: null,
        status: rolls(seat) ? 'rolling' : 'waiting',
        turnScores: [],
        score: 0,
      })),
    },
    legalMoves: seats.flatMap((_, seat) => (rolls(seat) ? { seat, type: 'roll' } : [])),
  };
}

function firstPick(rules: Schemas['DealOrNoDealRules']): Pick<Schemas['DealOrNoDealSession'], 'state' | 'legalMoves'> {
  const boxes = range(1, rules.boxes).map((box) => ({ box, opened: false, prize: null }));
  const prizes = rules.prizes.map((amount) => ({ amount, revealed: false }));
  return {
    state: {
      phase: 'picking',
      round: 1,
      toOpen: rules.schedule[0]!,
      heldBox: null,
      boxes,
      prizes,
      offer: null,
      offers: [],
      leftOut: null,
    },
    legalMoves: boxes.map(({ box }) => ({ seat: 0, type: 'pick', box })),
  };
}
