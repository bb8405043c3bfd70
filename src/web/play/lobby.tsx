import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { myClasses } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { worded } from '../common/messages.js';
import { TopBar } from '../common/page.js';
import { Refusal } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { asked, noteInAddress, type Fields, type Go } from './asked.js';
import { Classes } from './classes.js';
import { EnterCode } from './enter-code.js';
import { Game } from './game.js';
import { framed } from './host.js';
import { suits } from './next-game.js';
import { Who } from './who.js';

const Experiment = lazy(async () => (await import('./experiment.js')).Experiment);

/** A host page that chose a game is not second-guessed. */
const fixed = framed && Boolean(asked('game') ?? asked('assignment'));

/** All that a signed-in player can reach. The address says which part is shown. */
export function Lobby({ player }: { player: Schemas['Player'] }): JSX.Element {
  const [visit, setVisit] = useState(0);
  const games = useGames();
  const classes = useLoad(() => myClasses('member'), []);
  const joined = classes.data ?? [];
  const revisit = (): void => setVisit((visit) => visit + 1);
  useEffect(() => {
    addEventListener('popstate', revisit);
    return () => removeEventListener('popstate', revisit);
  }, []);
  /** Where each game was left, so that a look at the other does not lose it. */
  const left = useRef<Record<string, Fields>>({});
  const go: Go = (fields) => {
    if (!asked('assignment'))
      left.current[asked('game') ?? ''] = { preset: asked('preset'), session: asked('session') };
    // Back returns to the last part, unless that would use a code again or hold up a host page's own Back.
    if (!framed && !asked('join')) history.pushState(null, '');
    noteInAddress({ view: undefined, join: undefined, ...fields });
    if (fields.view === 'classes') classes.reload();
    revisit();
  };

  const view = asked('join') ? 'code' : asked('view');
  const playing = !view && !asked('assignment') && (asked('game') ?? games.data?.[0]?.id);
  const tab = (label: string, current: boolean, fields: Fields): JSX.Element => (
    <button class="choice" aria-pressed={current} onClick={() => current || go(fields)}>
      {label}
    </button>
  );
  function toGame(game: Schemas['Game']): Fields {
    if (asked('game') === game.id && !asked('assignment')) return {};
    const players = suits(game, Number(asked('players'))) ? asked('players') : undefined;
    return {
      game: game.id,
      players,
      preset: undefined,
      session: undefined,
      assignment: undefined,
      ...left.current[game.id],
    };
  }

  return (
    <>
      <TopBar home={!framed}>
        <nav class="row tabs" aria-label={worded('play.activities')}>
          {fixed
            ? tab(worded('page.game'), !view, {})
            : games.data?.map((game) => tab(game.name, playing === game.id, toGame(game)))}
          {tab(worded('play.experiment.title'), view === 'experiment', { view: 'experiment' })}
          {joined.length > 0 && tab(worded('play.class.title'), view === 'classes', { view: 'classes' })}
          {tab(worded('play.enter-code'), view === 'code', { view: 'code' })}
        </nav>
        <Who nickname={player.name} nameInClass={joined[0]?.nameInClass} />
      </TopBar>
      <main class="stack play">
        <Refusal text={games.refusal ?? classes.refusal} />
        {view === 'code' && <EnterCode key={visit} go={go} />}
        {view === 'classes' && <Classes go={go} />}
        {view === 'experiment' && games.data && <Experiment games={games.data} />}
        {!['code', 'classes', 'experiment'].includes(view ?? '') && games.data && (
          <Game key={visit} games={games.data} classes={joined} />
        )}
      </main>
    </>
  );
}
