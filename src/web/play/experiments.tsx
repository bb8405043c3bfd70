import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import type { Setup } from '../games/shapes.js';
import { bare } from './query-params.js';
import { Workshop } from './workshop/workshop.js';

const Lab = lazy(async () => (await import('./lab/lab.js')).Lab);
const StrategyPage = lazy(async () => (await import('./strategy/strategy-page.js')).StrategyPage);

type View = 'experiment' | 'strategy' | 'workshop';

interface Props {
  games: Schemas['Game'][];
  view: View;
  onView: (view: View) => void;
  /** What the lab starts from. By default it is the game in the address. */
  setup?: Setup;
  /** The title of an assignment that is hiding the theory from this pupil. */
  hiddenBy?: string;
}

/** The lab, which can do without exact values, and the views beside it, which cannot. */
export function Experiments({ games, view, onView, setup, hiddenBy }: Props): JSX.Element {
  const showsTheory = hiddenBy === undefined;
  const renderTab = (own: View, label: string): JSX.Element => (
    <button class="choice" aria-pressed={view === own} onClick={() => view === own || onView(own)}>
      {label}
    </button>
  );
  return (
    <>
      {!bare && (
        <div class="row">
          {renderTab('experiment', t('play.experiment.title'))}
          {renderTab('strategy', t('play.strategy.title'))}
          {renderTab('workshop', t('play.workshop.title'))}
        </div>
      )}
      {view === 'experiment' && <Lab games={games} setup={setup} showsTheory={showsTheory} hiddenBy={hiddenBy} />}
      {view === 'strategy' && showsTheory && <StrategyPage games={games} />}
      {view === 'workshop' && showsTheory && <Workshop games={games} />}
      {view !== 'experiment' && !showsTheory && (
        <>
          <h1 class="waiting">{t('play.experiment.hidden')}</h1>
          <p>{t('play.experiment.hidden-by', { title: hiddenBy })}</p>
        </>
      )}
    </>
  );
}
