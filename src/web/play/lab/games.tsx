import type { JSX } from 'preact';
import { MOST_GAMES } from '../../../domain/lab/limits.js';
import { combineSimulations, hideTheory, shuffleScores, summariseSimulation } from '../../../domain/lab/simulations.js';
import { extendRunningMeans, findStandardDeviation, type RunningMean } from '../../../domain/lab/statistics.js';
import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { ScoreChart } from '../../common/score-chart.js';
import { formatScore, paragraph } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { formatMean } from '../strategy/evaluate.js';
import type { CsvTable } from './csv.js';
import {
  DesignFields,
  findGame,
  nameStrategy,
  simulate,
  toSheetUnits,
  useDesign,
  type Design,
  type ExperimentProps,
} from './design.js';
import { AddButtons, AMOUNTS, Comparison, DownloadButton, formatDecimal } from './parts.js';
import { random } from './random.js';
import { RunningChart } from './running-chart.js';
import { useGrowing } from './use-growing.js';
import { useRuns } from './use-runs.js';

type Game = Schemas['Game'];
type Simulation = Schemas['Simulation'];

interface Run {
  design: Design;
  /** All the presses together. */
  found: Simulation;
  points: RunningMean[];
}

async function playMore(design: Design, run: Run | undefined, wanted: number): Promise<Run | undefined> {
  const games = Math.min(wanted, MOST_GAMES - (run?.found.games ?? 0));
  if (!games) return run;
  const found = await simulate(design, games);
  return {
    design,
    found: run ? combineSimulations(run.found, found) : found,
    points: extendRunningMeans(run?.points ?? [], shuffleScores(found, random)),
  };
}

export function Games(props: ExperimentProps): JSX.Element {
  const { games, showsTheory } = props;
  const [design, choose] = useDesign(props);
  const key = JSON.stringify(design);
  const runs = useRuns<Run>('lab-games', key);
  const game = findGame(games, design.game);
  const trials = getGamePages(game.id).trials?.(design.rules);
  const run = runs.current;
  const found = run && (showsTheory ? run.found : hideTheory(run.found));
  const rivals = runs.all.filter((other) => JSON.stringify(other.design.rules) === JSON.stringify(design.rules));
  const countName = trials?.countName ?? t('play.lab.tab.games');
  return (
    <>
      <div class="card stack">
        <DesignFields showsTheory={showsTheory} games={games} design={design} onChange={choose} />
        <AddButtons
          label={t('play.lab.play-more')}
          amounts={[...AMOUNTS, 10_000, 100_000, 1_000_000]}
          count={found?.games ?? 0}
          limit={MOST_GAMES}
          busy={runs.busy}
          onAdd={(count) => runs.extend((run) => playMore(design, run, count))}
          onClear={runs.clear}
        />
        <Refusal text={runs.refusal} />
        <p class="centred" role="status">
          {found ? (trials?.outcome(found) ?? describeOutcome(game, found)) : t('play.experiment.about')}
        </p>
      </div>
      {found && <Charts key={key} game={game} found={found} points={run.points} countName={countName} />}
      {rivals.length > 0 && (
        <Comparison
          title={t('play.lab.games.compared')}
          headings={[t('play.experiment.strategy'), countName, t('play.lab.mean'), t('play.lab.deviation')]}
          rows={rivals.map((rival) => listFigures(game, rival))}
        />
      )}
      {found && <DownloadButton name="games" list={() => listScores(game, found)} />}
    </>
  );
}

const describeOutcome = (game: Game, { games, mean, exactMean }: Simulation): string =>
  paragraph(
    t('play.experiment.mean', { games, mean: formatScore(game, mean) }),
    exactMean !== null && t('play.experiment.exact-mean', { mean: formatScore(game, exactMean) }),
  );

function Charts(props: { game: Game; found: Simulation; points: RunningMean[]; countName: string }): JSX.Element {
  const { game, found, points, countName } = props;
  const { ExperimentCharts } = getGamePages(game.id);
  const format = (score: number): string =>
    game.score.unit === 'cents' ? formatScore(game, score) : formatDecimal(score);
  return (
    <div class="columns">
      <RunningChart
        title={t('play.lab.running.mean')}
        countName={countName}
        points={points}
        shown={useGrowing(found.games)}
        including={[0]}
        exact={found.exactMean === null ? undefined : { name: t('play.lab.exact-mean'), value: found.exactMean }}
        format={format}
      />
      {ExperimentCharts ? (
        <ExperimentCharts found={found} />
      ) : (
        <ScoreChart
          found={found}
          title={t('play.experiment.scores')}
          valueName={t('play.experiment.score')}
          format={format}
        />
      )}
    </div>
  );
}

function listFigures(game: Game, { design, found }: Run): (string | undefined)[] {
  const [strategy, { round }] = [nameStrategy(design), design];
  const deviation = findStandardDeviation(summariseSimulation(found));
  return [
    round ? t('play.lab.games.in-round', { strategy, round }) : strategy,
    numeral(found.games),
    formatMean(game, found.mean),
    deviation === undefined ? undefined : formatMean(game, deviation),
  ];
}

function listScores(game: Game, { histogram, bandWidth, games, exactMean }: Simulation): CsvTable {
  const scoreNames = bandWidth ? [t('play.lab.games.from'), t('play.lab.games.under')] : [t('play.experiment.score')];
  const exactNames = exactMean === null ? [] : [t('page.chart.theory')];
  return [
    [...scoreNames, t('page.chart.count'), t('play.lab.frequency'), ...exactNames],
    ...histogram.map(({ score, count, probability }) => [
      ...(bandWidth ? [score, score + bandWidth] : [score]).map((edge) => toSheetUnits(game, edge)),
      count,
      count / games,
      ...(probability === null ? [] : [probability]),
    ]),
  ];
}
