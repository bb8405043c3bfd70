import { range } from '../../domain/numbers.js';
import type { Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import type { Setting } from '../games/board.js';
import { getGamePages } from '../games/registry.js';
import { previewing } from './query-params.js';
import { getChosenRules, findPresetRules, type Choice, type OfferedGame } from './choice.js';

/** A game that has not begun: the request that will begin it, and how it will be set. */
export interface NextGame {
  request: Schemas['NewSession'] | Schemas['NewAttempt'];
  setting: Setting;
}

export const toOfferedGame = (game: Schemas['Game']): OfferedGame => ({ ...getGamePages(game.id), ...game });

export function planChosenGame(game: Schemas['Game'], choice: Choice, player: Schemas['Player']): NextGame {
  const { preset, practice, realDice } = choice;
  const seats = listSeats(game, game.seats.max > 1 ? choice.company : '1');
  const rules = getChosenRules(toOfferedGame(game), choice);
  return {
    request: { game: game.id, preset, rules, seats, practice, realDice } as Schemas['NewSession'],
    setting: buildSetting(game, { preset, rules, practice, realDice }, seats, player),
  };
}

/** A pupil plays alone, or against bots where the game needs more seats, or else against friends. */
export function chooseCompanyInClass({ id, seats, strategies }: Schemas['Game']): string {
  if (seats.min === 1) return '1';
  return getGamePages(id).hasBots ? strategies[0]!.id : 'friend';
}

export function planAssignedGame(
  game: Schemas['Game'],
  assignment: Schemas['Assignment'],
  player: Schemas['Player'],
): NextGame {
  const seats = listSeats(game, chooseCompanyInClass(game));
  const ranked = assignment.ranked && !assignment.sameDice;
  return {
    request: { assignmentId: assignment.id, seats },
    setting: buildSetting(game, { ...assignment, ranked, practice: assignment.advice || previewing }, seats, player),
  };
}

function listSeats({ seats: { min } }: Schemas['Game'], company: string): Schemas['NewSeat'][] {
  if (company === '1') return [{ kind: 'me' }];
  if (Number(company))
    return range(1, Number(company)).map((place) => ({ kind: 'me', name: t('play.seat-name', { place }) }));
  const other: Schemas['NewSeat'] = company === 'friend' ? { kind: 'open' } : { kind: 'bot', strategy: company };
  return [{ kind: 'me' }, ...range(2, Math.max(2, min)).map(() => other)];
}

function buildSetting(
  game: Schemas['Game'],
  {
    preset,
    rules,
    practice,
    realDice,
    ranked = true,
  }: Pick<Setting, 'preset' | 'rules'> & { practice: boolean; realDice?: boolean; ranked?: boolean },
  asked: Schemas['NewSeat'][],
  player: Schemas['Player'],
): Setting {
  const seats = asked.map(({ kind, name, strategy }, seat): Schemas['Seat'] =>
    kind === 'me'
      ? { seat, kind: 'player', name: name ?? player.name, playerId: player.id, outcome: null }
      : { seat, kind, strategy, name: null, playerId: null, outcome: null },
  );
  const unrankedReasons: Setting['unrankedReasons'] = [];
  if (practice) unrankedReasons.push('practice');
  if (JSON.stringify(rules) !== JSON.stringify(findPresetRules(game, preset) ?? rules))
    unrankedReasons.push('custom-rules');
  if (seats.filter(({ playerId }) => playerId).length > 1) unrankedReasons.push('shared-seats');
  if (!ranked) unrankedReasons.push('assignment');
  if (realDice) unrankedReasons.push('real-dice');
  return { preset, rules, seats, result: null, unrankedReasons };
}
