import type { JSX } from 'preact';
import { me, resumeSignIn } from '../common/account.js';
import { Connection } from '../common/connection.js';
import { framed, siteOrigins } from '../common/page-config.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { mountPage, TopBar } from '../common/page.js';
import { GAME_IDS, getGamePages } from '../games/registry.js';
import { queryParam, bare, previewing } from './query-params.js';
import { signUpNewcomer } from './first-visit.js';
import { connectToHost } from './host.js';
import { guardTabState } from './tab-state.js';
import { Lobby } from './lobby.js';
import './board-parts.js';
import './play.css';

const Preview = lazy(async () => (await import('./preview.js')).Preview);
const Welcome = lazy(async () => (await import('./lazy-views.js')).Welcome);

function Play(): JSX.Element {
  if (me.value) return <Lobby key={me.value.id} player={me.value} />;
  return (
    <>
      {bare ? <Connection /> : <TopBar home={!framed} />}
      <main class="stack">
        {me.value === null && !siteOrigins ? (
          <Welcome />
        ) : (
          <h1 class="waiting">{siteOrigins ? t('play.waiting-for-site') : t('page.getting-ready')}</h1>
        )}
      </main>
    </>
  );
}

mountPage(previewing ? <Preview /> : <Play />);
connectToHost();
// The likely board is fetched while the player signs in.
void getGamePages(GAME_IDS.find((id) => id === queryParam('game')) ?? GAME_IDS[0]!).Board.preload();
if (previewing) void resumeSignIn('teacher');
else if (!siteOrigins) {
  guardTabState();
  // One who comes with a code needs no nickname first. If signing up is refused, the welcome says why when it is tried there.
  void resumeSignIn('player', queryParam('join') || queryParam('view') === 'code' ? undefined : signUpNewcomer);
}
