import type { Schemas } from '../common/api.js';
import { getRuleValue } from '../games/shapes.js';
import {
  parseChoice,
  getSessionChoice,
  toChoiceQuery,
  getChosenRules,
  findPresetRules,
  type Choice,
  type OfferedGame,
} from './choice.js';
import { CHOICE_FIELDS, type Field, type Fields } from './fields.js';
import { hasTurnsLeft } from './own-seats.js';

type Session = Schemas['Session'];

export interface Address extends Fields {
  /** The host has set every option, so a field that is missing means its usual value. */
  bare?: boolean;
  /** The frame's number among identical frames on one page, from the second on. */
  copy?: number;
  /**
   * A host's reload resets its frame's address. The browser then recalls which session this frame last showed, and
   * which the player's other frames did. `ofCopies` are those of frames identical to this one. It is `forgetful` where storage is blocked.
   */
  frame?: { own?: string; others: string[]; ofCopies?: string[] } | 'forgetful';
}

/** What the server has said. */
interface ServerState {
  games: OfferedGame[];
  /** The assignment that the address names. */
  assignment?: Schemas['Assignment'];
  /** Newest first: the player's unfinished games and their last attempt at `assignment`. Also any that the address names, or its frame. */
  sessions: Session[];
}

interface GameToShow {
  game: OfferedGame;
  /** Unset where a new game belongs here. */
  session?: Session;
  /** How the next game is to be set. */
  choice: Choice;
  /** The fields of the address that could not be followed. */
  faults: Field[];
}

export const canBegin = ({ stage, attemptsLeft }: Schemas['Assignment']): boolean =>
  stage === 'open' && attemptsLeft !== 0;

export const isUnfinished = ({ seats }: Session, playerId: string): boolean =>
  seats.some((seat) => seat.playerId === playerId && !seat.outcome);

/** Decides which game a page or a frame shows, on arriving or after a reload. */
export function whichGame(playerId: string, address: Address, known: ServerState): GameToShow {
  const { games, assignment, sessions } = known;
  const findGame = (id?: string): OfferedGame => games.find((game) => game.id === id) ?? games[0]!;
  const named = sessions.find(({ id }) => id === address.session?.toLowerCase());
  const shownLast = findFrameSession(playerId, address, sessions);
  const session =
    named ??
    shownLast ??
    (assignment
      ? findAttempt(assignment, playerId, sessions)
      : findGameToResume(playerId, address, findGame(address.game), sessions));

  const game = findGame(session?.game ?? assignment?.game ?? address.game);
  const { choice, faults } = parseChoice(game, address);
  if (address.game && address.game !== game.id) faults.push('game');
  // The next game cannot be like one whose preset has been retired.
  const isRepeatable = session && !address.bare && findPresetRules(game, session.preset);
  return {
    game,
    session,
    choice: isRepeatable ? getSessionChoice(game, session, playerId) : choice,
    faults: [
      ...(address.session && !named ? (['session'] as const) : []),
      ...(named || shownLast || assignment ? [] : faults),
    ],
  };
}

/** What a frame last showed, if it is unfinished, or is the frame's own game and its friends may want a rematch. */
function findFrameSession(
  playerId: string,
  { frame, game, assignment }: Address,
  sessions: Session[],
): Session | undefined {
  const shown = sessions.find(({ id }) => typeof frame === 'object' && id === frame.own);
  if (!shown || isUnfinished(shown, playerId)) return shown;
  const isOwn = assignment ? shown.assignmentId === assignment : shown.game === game && !shown.assignmentId;
  return isOwn && shown.seats.some((seat) => seat.playerId && seat.playerId !== playerId) ? shown : undefined;
}

/** The attempt under way or, where no other can begin, the last. */
function findAttempt(assignment: Schemas['Assignment'], playerId: string, sessions: Session[]): Session | undefined {
  const attempts = sessions.filter(({ assignmentId }) => assignmentId === assignment.id);
  return (
    attempts.find((attempt) => isUnfinished(attempt, playerId)) ?? (canBegin(assignment) ? undefined : attempts[0])
  );
}

/** The unfinished game that suits the address best. */
function findGameToResume(
  playerId: string,
  address: Address,
  game: OfferedGame,
  sessions: Session[],
): Session | undefined {
  const { bare, frame, copy = 1 } = address;
  const { others = [], ofCopies = [] } = typeof frame === 'object' ? frame : {};
  // Identical frames load at the same moment, so only the first may take a game that none of them has shown.
  if (copy > 1 && frame !== 'forgetful') return undefined;
  const { choice, faults } = parseChoice(game, address);
  const [wanted, rules] = [toChoiceQuery(game, choice), getChosenRules(game, choice)];
  const given = CHOICE_FIELDS.filter((field) => address[field] && !faults.includes(field));

  const unfinished = sessions.filter(
    (session) => !session.assignmentId && hasTurnsLeft(session, playerId) && !ofCopies.includes(session.id),
  );
  const ofGame = unfinished.filter((session) => session.game === game.id);
  function agrees(session: Session, fields: readonly Field[]): boolean {
    const played = toChoiceQuery(game, getSessionChoice(game, session, playerId));
    return fields.every((field) => played[field] === wanted[field]);
  }
  const matchesExactly = (session: Session): boolean =>
    agrees(session, CHOICE_FIELDS) &&
    Object.entries(rules).every(([rule, value]) => String(getRuleValue(session.rules, rule)) === String(value));

  if (bare) return ofGame.filter(matchesExactly)[copy - 1];

  const fitting = address.game || given.length ? ofGame.filter((session) => agrees(session, given)) : unfinished;
  // The address may leave options open, but not so as to take another frame's game.
  if (frame !== 'forgetful') return fitting.find(({ id }) => !others.includes(id)) ?? ofGame.find(matchesExactly);

  // The player may have changed any option, so only the number of players at this device tells frames apart.
  const hasSameSeats = ({ seats }: Session): boolean =>
    !given.includes('players') ||
    seats.filter((seat) => seat.playerId === playerId).length === (Number(choice.company) || 1);
  // Identical frames each take a different one.
  return [...new Set([...ofGame.filter(matchesExactly), ...fitting, ...ofGame.filter(hasSameSeats)])][copy - 1];
}
