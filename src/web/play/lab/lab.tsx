import type { JSX } from 'preact';
import { loadAllWords } from '../../common/language.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import { bare, queryParam, setQueryParams } from '../query-params.js';
import type { ExperimentProps } from './design.js';
import { Dice } from './dice.js';
import { Games } from './games.js';
import { MysteryDie } from './mystery-die.js';
import { Samples } from './samples.js';
import './lab.css';

const EXPERIMENTS = { dice: Dice, 'mystery-die': MysteryDie, games: Games, samples: Samples };

type ExperimentId = keyof typeof EXPERIMENTS;

const EXPERIMENT_IDS = Object.keys(EXPERIMENTS) as ExperimentId[];

interface Props extends ExperimentProps {
  /** Shows this experiment with no heading and no way to the others, as inside a lesson. */
  only?: ExperimentId;
  /** The title of the assignment that hides the theory, where the pupil is not looking at it. */
  hiddenBy?: string;
}

function LabPage({ only, hiddenBy, ...props }: Props): JSX.Element {
  const chosen = only ?? EXPERIMENT_IDS.find((id) => id === queryParam('experiment')) ?? 'dice';
  const Experiment = EXPERIMENTS[chosen];
  return (
    <div class="stack lab">
      {!only && bare && <h1 class="unseen">{t(`play.lab.tab.${chosen}`)}</h1>}
      {!only && !bare && (
        <div class="row spread">
          <h1>{t('play.experiment.title')}</h1>
          <div class="row experiments" role="group" aria-label={t('play.lab.experiments')}>
            {EXPERIMENT_IDS.map((id) => (
              <button class="choice" aria-pressed={id === chosen} onClick={() => setQueryParams({ experiment: id })}>
                {t(`play.lab.tab.${id}`)}
              </button>
            ))}
          </div>
        </div>
      )}
      {!props.showsTheory && (
        <p class="hint">
          {hiddenBy === undefined ? t('play.lab.no-theory') : t('play.experiment.hidden-by', { title: hiddenBy })}
        </p>
      )}
      <Experiment {...props} />
    </div>
  );
}

/** Experiments whose results add up from press to press. Its sentences are not among those that /play loads first. */
export const Lab = lazy<Props>(async () => {
  await loadAllWords();
  return LabPage;
});
