import type { JSX } from 'preact';
import { range } from '../../../domain/numbers.js';
import { api, must, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { t } from '../../common/messages.js';
import { GameSelect } from '../../games/game-select.js';
import { PresetSelect } from '../../games/preset-select.js';
import { getPreset } from '../../games/presets.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import { queryParam } from '../query-params.js';
import { Menu } from './parts.js';

type Game = Schemas['Game'];

/** What the computer is to play, and how. */
export interface Design extends Setup {
  strategy: string;
  /** Only for a strategy that needs one. */
  round?: number;
}

export interface ExperimentProps {
  games: Game[];
  /** What to start from. By default it is the game in the address. */
  setup?: Setup;
  showsTheory: boolean;
}

export const findGame = (games: Game[], wanted?: string): Game => games.find(({ id }) => id === wanted) ?? games[0]!;

/** Equal designs get their fields in one order, so that their JSON can name their results. */
function createDesign(game: Game, wanted: Partial<Design>): Design {
  const findPreset = (wanted?: string): Game['presets'][number] | undefined =>
    game.presets.find(({ id }) => id === wanted);
  const preset = wanted.rules
    ? getPreset(game, { preset: wanted.preset!, rules: wanted.rules })
    : (findPreset(wanted.preset) ?? findPreset(game.defaultPreset) ?? game.presets[0]!);
  const rules = { ...preset.rules, ...wanted.rules } as Setup['rules'];
  const strategy = wanted.strategy ?? game.strategies[0]!.id;
  const round = getGamePages(game.id).roundsToChoose?.(rules, strategy) && (wanted.round ?? 1);
  return { game: game.id, preset: preset.id, rules, strategy, round };
}

/** The pupil's choice lasts until they come to the lab from another game or lesson. */
export function useDesign({ games, setup }: ExperimentProps): [Design, (design: Design) => void] {
  const start = setup
    ? createDesign(findGame(games, setup.game), { preset: setup.preset, rules: setup.rules })
    : createDesign(findGame(games, queryParam('game')), { preset: queryParam('preset') });
  const origin = JSON.stringify(start);
  const [chosen, keep] = useDraft<{ origin: string; design: Design } | undefined>('lab-design', undefined);
  return [chosen?.origin === origin ? chosen.design : start, (design) => keep({ origin, design })];
}

export const simulate = (design: Design, games: number): Promise<Schemas['Simulation']> =>
  // The compiler cannot tell that the rules are of this game.
  must(api.POST('/v1/simulations', { body: { ...design, games } as Schemas['Experiment'] }));

export const nameStrategy = ({ game, strategy }: Pick<Design, 'game' | 'strategy'>): string =>
  getGamePages(game).strategyNames?.()[strategy] ?? strategy;

/** A score in a spreadsheet's units, which for money are not cents. */
export const toSheetUnits = ({ score }: Game, value: number): number => (score.unit === 'cents' ? value / 100 : value);

interface FieldsProps {
  games: Game[];
  design: Design;
  showsTheory: boolean;
  onChange: (design: Design) => void;
}

export function DesignFields({ games, design, showsTheory, onChange }: FieldsProps): JSX.Element {
  const { rules, strategy } = design;
  const game = findGame(games, design.game);
  const pages = getGamePages(game.id);
  const preset = getPreset(game, design);
  const rounds = pages.roundsToChoose?.(rules, strategy);
  const hasOwnRules = JSON.stringify(rules) !== JSON.stringify(preset.rules);
  const withoutTheory = !showsTheory && pages.describeRulesWithoutTheory?.(rules);
  return (
    <div class="form">
      <GameSelect games={games} value={game.id} onChange={(game) => onChange(createDesign(game, {}))} />
      <PresetSelect
        hideDescription
        game={game}
        value={design.preset}
        onChange={(preset) => onChange(createDesign(game, { preset, strategy }))}
      />
      <Menu
        label={t('play.experiment.strategy')}
        value={strategy}
        options={game.strategies.map(({ id }) => [id, nameStrategy({ game: game.id, strategy: id })])}
        onChange={(strategy) => onChange(createDesign(game, { ...design, strategy }))}
      />
      {rounds && (
        <Menu
          label={t('play.experiment.round')}
          value={design.round!}
          options={range(1, rounds).map((round) => [round, String(round)])}
          onChange={(round) => onChange(createDesign(game, { ...design, round: Number(round) }))}
        />
      )}
      <p class="hint">
        <bdi>{withoutTheory || (hasOwnRules ? pages.describeRules(rules) : preset.description)}</bdi>{' '}
        {game.strategies.find(({ id }) => id === strategy)?.description}
      </p>
    </div>
  );
}
