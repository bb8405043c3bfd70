import type { JSX } from 'preact';
import { me, resumeSignIn } from '../common/account.js';
import { useLoad } from '../common/hooks.js';
import { withLanguage } from '../common/language.js';
import { lazy } from '../common/lazy.js';
import { markedUp, t } from '../common/messages.js';
import { mountPage, TopBar } from '../common/page.js';
import { useGames } from '../common/reads.js';
import { GAME_IDS, getGamePages } from '../games/registry.js';
import { findDailyGame } from '../play/daily/reads.js';
import { readUnfinishedSessions } from '../play/own-sessions.js';
import { DailyCard } from './daily-card.js';
import './home.css';

const Unfinished = lazy(async () => (await import('../play/unfinished.js')).Unfinished);

/** The heading names the player, since nothing else here says who is signed in. */
const OwnGames = (): JSX.Element | null =>
  me.value ? (
    <Unfinished
      key={me.value.id}
      title={markedUp('play.unfinished.whose', { name: <bdi>{me.value.name}</bdi> })}
      carryOn={({ id }) => location.assign(withLanguage(`play?session=${id}`))}
    />
  ) : null;

/**
 * Each card leads to the version that the server suggests for a newcomer, unless the player has a game to carry on.
 * Until both are known, its link names no version.
 */
function GameCards(): JSX.Element {
  const games = useGames().data;
  const player = me.value;
  const unfinished = useLoad(
    async () => (player ? readUnfinishedSessions() : player === null ? [] : undefined),
    [player],
  ).data;
  const dailyGame = games && findDailyGame(games);
  return (
    <>
      <div class="columns">
        {GAME_IDS.map((id) => {
          const { Card } = getGamePages(id);
          const game = games?.find((each) => each.id === id);
          const hasStarter =
            game &&
            game.starterPreset !== game.defaultPreset &&
            unfinished?.every((session) => session.game !== id || session.assignmentId);
          const starter = hasStarter ? `&preset=${game.starterPreset}&players=${game.seats.min}` : '';
          return <Card href={withLanguage(`play?game=${id}${starter}`)} />;
        })}
      </div>
      {dailyGame && <DailyCard game={dailyGame} />}
    </>
  );
}

const Home = (): JSX.Element => (
  <>
    <TopBar home={false} />
    <main class="stack home">
      <h1>{t('home.title')}</h1>
      <p class="lead">{t('home.lead')}</p>
      <GameCards />
      <OwnGames />
      <div class="columns">
        <section class="card stack">
          <h2>{t('home.code.title')}</h2>
          <p>{t('home.code.about')}</p>
          <div class="row">
            <a class="button primary" href={withLanguage('play?view=code')}>
              {t('play.enter-code')}
            </a>
          </div>
        </section>
        <section class="card stack">
          <h2>{t('home.teach.title')}</h2>
          <p>{t('home.teach.about')}</p>
          <div class="row">
            <a class="button primary" href={withLanguage('teach')}>
              {t('teach.title')}
            </a>
            <a class="button" href="docs">
              {t('home.api')}
            </a>
          </div>
        </section>
      </div>
      <p class="hint centred">{t('home.small-print')}</p>
    </main>
  </>
);

mountPage(<Home />);
void resumeSignIn('player');
