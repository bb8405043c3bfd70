// What pupils design: a game, which travels in the workshop's link, and a strategy.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { trials as dealTrials } from '../../../src/domain/games/deal-or-no-deal/trials.fixture.js';
import { trials as boxTrials } from '../../../src/domain/games/shut-the-box/trials.fixture.js';
import { currentWords } from '../../../src/web/common/messages.js';
import { ruleFields as dealFields } from '../../../src/web/games/deal-or-no-deal/rule-fields.js';
import { ruleFields as boxFields } from '../../../src/web/games/shut-the-box/rule-fields.js';
import { readDesign, writeDesign } from '../../../src/web/play/workshop/design-link.js';
import { asJson, changed, changes, edited, edits, place, type Change, type Edit } from './mutations.js';
import { assertStorable, built, unlessRefused, type Parser } from './parser.js';

const { listGames, parseSetup } = await built('catalogue/catalogue');
const { gameShapes } = await built('catalogue/games/registry');
const { parseCustomStrategy } = await built('catalogue/strategies');
const { checkKeys } = await built('platform/http/body-keys');
const { validateDto } = await built('platform/http/validation');
const { DEFAULT_READER } = await built('platform/reader');

// The fields' labels play no part in a link.
currentWords.value = { ...currentWords.value, messages: new Proxy({}, { get: () => '' }) };

const GAMES: any[] = listGames({ limit: 100 }, DEFAULT_READER).items;
const FIELDS: Record<string, any[]> = { 'shut-the-box': boxFields(), 'deal-or-no-deal': dealFields() };

const read = (link: string) => readDesign(link, GAMES, (game) => FIELDS[game]!);
const findGame = (wanted: string) => GAMES.find(({ id }) => id === wanted);

async function acceptsLink(game: string, presetPlace: number, rules: object, faults: Edit[]): Promise<boolean> {
  const write = (design: any): string => writeDesign(findGame(design.game), FIELDS[design.game]!, design);
  const { presets } = findGame(game);
  const sound = { game, preset: presets[presetPlace % presets.length].id, rules: asJson(rules) };
  assert.deepEqual(read(write(sound)), sound);

  const design = read(edited(write(sound), faults));
  if (!design) return false;
  assertStorable(design);
  assert.match(write(design), /^[\w.-]+$/);
  assert.deepEqual(read(write(design)), design);
  // Rules that can be read may still not work, and then the server must say why.
  await unlessRefused(() => parseSetup({ ...design, rules: validateDto(gameShapes[game].rules, design.rules) }, []));
  return true;
}

const STRATEGIES = [
  { game: 'shut-the-box', preset: 'traditional', prefer: [{ by: 'keep', tile: 1 }, { by: 'highest-tile' }] },
  { game: 'shut-the-box', preset: 'traditional', prefer: [{ by: 'fewest-tiles' }], oneDieUpTo: 4 },
  { game: 'shut-the-box', preset: 'traditional-thai', prefer: [{ by: 'shut', tile: 9 }, { by: 'lowest-tile' }] },
  { game: 'shut-the-box', preset: 'against-all-odds', prefer: [{ by: 'most-tiles' }], oneDieUpTo: 1000 },
  { game: 'deal-or-no-deal', preset: 'ten-cases', dealAtLeast: 20_000_000, fromRound: 3 },
].map(({ game, preset, ...strategy }) => ({ setup: parseSetup({ game, preset }, []), strategy }));

async function acceptsStrategy(strategyPlace: number, faults: Change[]): Promise<boolean> {
  const { setup, strategy } = STRATEGIES[strategyPlace % STRATEGIES.length]!;
  function parse(given: object): object {
    checkKeys(given);
    return parseCustomStrategy(setup, given, 'strategy');
  }
  assert.deepEqual(parse(asJson(strategy)), strategy);

  const stored = await unlessRefused(() => parse(changed(strategy, faults)));
  if (!stored) return false;
  assertStorable(stored);
  assert.deepEqual(parse(asJson(stored)), stored);
  // Whatever is accepted can be valued, and does no better than best play.
  const { mean, bestMean, distribution } = setup.game.coach.evaluate(setup.rules, { strategy: stored }).value;
  const total = distribution.reduce((sum: number, { probability }: any) => sum + probability, 0);
  assert(Math.abs(total - 1) < 1e-9, `The chances add up to ${total}`);
  const lead = setup.game.score.best === 'low' ? bestMean - mean : mean - bestMean;
  assert(lead <= 1e-9 * bestMean, `It beats best play by ${lead}`);
  return true;
}

const listWords = (value: unknown): string[] => [...new Set(JSON.stringify(value).match(/(?<=")[a-z][\w-]+(?=")/g))];

const RULE_WORDS = listWords(Object.values(FIELDS)).flatMap((word) => [`.${word}`, `_${word}.1`]);
const STRATEGY_WORDS = listWords(STRATEGIES.map(({ strategy }) => strategy));

const inputs = fc.oneof(
  ...Object.entries({ 'shut-the-box': boxTrials, 'deal-or-no-deal': dealTrials }).map(([game, { rules }]) =>
    fc.record({
      game: fc.constant(game),
      presetPlace: place,
      rules,
      faults: fc.oneof(
        edits([...'019._-%', '.none', '.yes', '_end', '__proto__', 'custom-', ...RULE_WORDS]),
        edits([...'019', '.1']).map((all) => all.slice(0, 1)),
      ),
    }),
  ),
  fc.record({ strategyPlace: place, faults: fc.oneof(changes(STRATEGY_WORDS, 1), changes(STRATEGY_WORDS)) }),
);

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 600,
  accepts: (input) =>
    'game' in input
      ? acceptsLink(input.game, input.presetPlace, input.rules, input.faults)
      : acceptsStrategy(input.strategyPlace, input.faults),
};
