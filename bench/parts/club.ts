// How many games each metric needs to put bots of known skill in the right order. It needs no server, and is seeded.
import { followChoices, addVerdicts, type ChoiceRecords } from '../../src/domain/choices.js';
import type { Metric } from '../../src/domain/game.js';
import { shutTheBox } from '../../src/domain/games/shut-the-box/index.js';
import { findGame } from '../../src/domain/games/registry.js';
import { isMean, lowIsGood, listMetricValues, type MetricValue } from '../../src/domain/metrics.js';
import { range, sum } from '../../src/domain/numbers.js';
import { begin, play } from '../../src/domain/table.js';
import { createDraw } from '../../src/sessions/fairness.js';
import type { Figure } from '../support/figures.js';

const game = findGame(shutTheBox.id)!;
const { rules } = game.presets.find(({ id }) => id === 'traditional')!;

/** The share of its choices that each bot makes at random, so the most skilful comes first. */
const SLIPS = [0, 1 / 3, 2 / 3, 1];
const GAMES_PLAYED = 5000;
const CONTESTS = 2000;
const LONGEST_CONTEST = 500;
/** The share of contests that must come out right. */
const SURE = 0.9;

/** Park and Miller's generator, from 0 to 1: the dice's own is too slow for millions of draws. */
let state = 1;
const chance = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const below = (n: number): number => Math.floor(chance() * n);

export default async function* club(): AsyncIterable<Figure> {
  const played = SLIPS.map((slips) => range(1, GAMES_PLAYED).map((number) => playGame(slips, `club ${number}`)));
  const valuesBy = (metric: Metric) =>
    played.map((games) => games.map((marks) => marks.find((mark) => mark.metric === metric)?.value));

  for (const [bot, scores] of valuesBy('average').entries())
    yield { name: `Mean score of bot ${bot + 1}`, values: [sum(scores as number[]) / GAMES_PLAYED] };

  for (const metric of ['best', 'average', 'accuracy', 'decisions'] as const) {
    for (const sameDice of [false, true]) {
      const right = sharesRight(metric, valuesBy(metric), sameDice);
      const name = `${metric}, ${sameDice ? 'same' : 'own'} dice`;
      const lastUnsure = right.findLastIndex((share) => share < SURE);
      yield { name: `${name}: games needed`, values: [lastUnsure < LONGEST_CONTEST ? lastUnsure + 1 : Infinity] };
      for (const games of [5, 10, 20])
        yield { name: `${name}: right after ${games}`, values: [100 * right[games]!], unit: '%' };
    }
  }
}

function playGame(slips: number, seed: string): MetricValue[] {
  const draw = createDraw(seed);
  let { table } = begin(game, rules, [{ seat: 0, kind: 'player', name: null, playerId: 'bot', outcome: null }], draw);
  let choices: ChoiceRecords = [];
  while (!table.result) {
    const strategy = chance() < slips ? 'random' : 'best';
    const move = game.coach.botMove!(rules, game.view(rules, table.state), 0, strategy, below);
    const change = play(table, { ...move, seat: 0 }, draw);
    if (!change.ok) throw new Error(`A bot broke the rules: ${change.refusal.reason.id}`);
    choices = followChoices(table, choices, change.value.events);
    table = { ...change.value.table, seats: addVerdicts(table, change.value.table, choices) };
  }
  return listMetricValues(table);
}

/** By number of games, the share of contests with every bot in its place and no tie. Each draws on the games played. */
function sharesRight(metric: Metric, values: (number | undefined)[][], sameDice: boolean): number[] {
  const [sign, byMean] = [lowIsGood(game, metric) ? 1 : -1, isMean(metric)];
  const right = range(0, LONGEST_CONTEST).map(() => 0);
  for (let contest = 0; contest < CONTESTS; contest++) {
    const bots = values.map((own) => ({ own, games: 0, total: 0, standing: Infinity }));
    for (let games = 1; games <= LONGEST_CONTEST; games++) {
      const shared = below(GAMES_PLAYED);
      for (const bot of bots) {
        const value = bot.own[sameDice ? shared : below(GAMES_PLAYED)];
        if (value === undefined) continue;
        bot.games++;
        bot.total += sign * value;
        bot.standing = byMean ? bot.total / bot.games : Math.min(bot.standing, sign * value);
      }
      if (bots.every((bot, place) => place === 0 || bots[place - 1]!.standing < bot.standing)) right[games]!++;
    }
  }
  return right.map((count) => count / CONTESTS);
}
