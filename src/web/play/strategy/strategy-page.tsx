import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useLoad } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Refusal, Title } from '../../common/parts.js';
import { GameSelect } from '../../games/game-select.js';
import { PresetSelect } from '../../games/preset-select.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import type { Strategy } from '../../games/strategy.js';
import { findSession } from '../own-sessions.js';
import { queryParam } from '../query-params.js';
import { StrategyTester } from './tester.js';

type Game = Schemas['Game'];

function setUpPreset(game: Game, wanted = game.starterPreset): Setup {
  const { id, rules } = game.presets.find(({ id }) => id === wanted) ?? game.presets[0]!;
  return { game: game.id, preset: id, rules };
}

/** The rules of the game that the pupil came from, if they leave anything to choose. */
function findFirstSetup(games: Game[], session?: Setup): Setup {
  const game = games.find(({ id }) => id === (session?.game ?? queryParam('game'))) ?? games[0]!;
  const { preset, rules } = session ?? setUpPreset(game, queryParam('preset'));
  return getGamePages(game.id).hasChoices?.(rules) === false ? setUpPreset(game) : { game: game.id, preset, rules };
}

export function StrategyPage({ games }: { games: Game[] }): JSX.Element {
  const sessionId = queryParam('session');
  const { data, refusal } = useLoad(async () => ({ session: await findSession(sessionId) }), [sessionId]);
  // The address keeps the game that the pupil left, so their choice here is kept beside it, until they come from another.
  const origin = JSON.stringify([sessionId, queryParam('game'), queryParam('preset')]);
  const [chosen, keepChosen] = useDraft<{ origin?: string; setup?: Setup }>('strategy-setup', {});
  const choose = (setup: Setup): void => keepChosen({ origin, setup });
  const setup = chosen.origin === origin ? chosen.setup : (data ?? refusal) && findFirstSetup(games, data?.session);
  const findGame = (wanted: string): Game => games.find(({ id }) => id === wanted)!;
  return (
    <>
      <Title>{t('play.strategy.title')}</Title>
      <p>{t('play.strategy.about')}</p>
      <Refusal text={refusal} />
      {setup && (
        <>
          <div class="form">
            <GameSelect games={games} value={setup.game} onChange={(game) => choose(setUpPreset(game))} />
            <PresetSelect
              hideDescription
              game={findGame(setup.game)}
              value={setup.preset}
              onChange={(preset) => choose(setUpPreset(findGame(setup.game), preset))}
            />
            <p class="hint">{getGamePages(setup.game).describeRules(setup.rules)}</p>
          </div>
          <OwnTester key={JSON.stringify(setup.rules)} game={findGame(setup.game)} setup={setup} />
        </>
      )}
    </>
  );
}

function OwnTester({ game, setup }: { game: Game; setup: Setup }): JSX.Element {
  const { blank } = getGamePages(game.id).strategies;
  const [strategy, setStrategy] = useDraft<Strategy>(`strategy ${JSON.stringify(setup.rules)}`, blank);
  return <StrategyTester game={game} setup={setup} strategy={strategy} onChange={setStrategy} heading="h2" />;
}
