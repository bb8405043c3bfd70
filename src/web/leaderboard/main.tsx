// The page inside <oddsbox-leaderboard>. It never takes up a token, so it can show only what is public.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { Connection } from '../common/connection.js';
import { useLoad } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { pageConfig } from '../common/page-config.js';
import { mountPage } from '../common/page.js';
import { Refusal } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { readQueryParam } from '../common/router.js';
import type { Metric } from '../games/metrics.js';
import { Standings } from '../games/standings.js';
import { connectToHost, tellHost } from './host.js';

type Game = Schemas['Game'];

const REFRESH_MS = 30_000;
const DEFAULT_LIMIT = 10;

const address = new URLSearchParams(location.search);

// The server checks these, and says what is wrong with them.
const query = {
  // An empty `site` is a host's mistake, and must not show the public site's board.
  site: address.get('site') ?? undefined,
  metric: (readQueryParam('metric') ?? 'best') as Metric,
  period: (readQueryParam('period') ?? 'all') as 'all' | 'day' | 'week' | 'month',
  limit: Number(readQueryParam('limit') ?? DEFAULT_LIMIT),
};

/** Without `game`, it is the one that has the preset. */
function chooseBoard(games: Game[]): { game: Game['id']; preset: string } {
  const preset = readQueryParam('preset');
  const likeliest = games.find(({ presets }) => presets.some(({ id }) => id === preset)) ?? games[0]!;
  const game = (readQueryParam('game') ?? pageConfig.customPreset?.game ?? likeliest.id) as Game['id'];
  return { game, preset: preset ?? (games.find(({ id }) => id === game) ?? likeliest).defaultPreset };
}

const readBoard = (path: ReturnType<typeof chooseBoard>): Promise<Schemas['Leaderboard']> =>
  must(api.GET('/v1/leaderboards/{game}/{preset}', { params: { path, query } }));

function PublicBoard(): JSX.Element {
  const games = useGames();
  const path = games.data && chooseBoard(games.data);
  const { data, refusal = games.refusal } = useLoad(async () => path && readBoard(path), [!path], {
    everyMs: REFRESH_MS,
  });
  useEffect(() => void (refusal && tellHost({ type: 'error', code: 'no-board', detail: refusal })), [refusal]);
  const game = games.data?.find(({ id }) => id === path?.game);
  // If the site has since made its boards private, the rows go too.
  const isShown = game && data && !refusal;
  const version = pageConfig.customPreset?.name ?? game?.presets.find(({ id }) => id === path?.preset)?.name;
  return (
    <main class="stack">
      <Connection />
      <div class={address.has('bare') ? 'unseen' : ''}>
        <h1>{t('page.public-board.title', { period: query.period === 'all' ? 'other' : query.period })}</h1>
        {isShown && <p class="hint">{t('play.unfinished.game', { game: game.name, version: version ?? '' })}</p>}
      </div>
      <Refusal text={refusal} />
      {isShown && (
        <div class="card stack">
          <Standings game={game} metric={query.metric} rows={data.items} />
        </div>
      )}
    </main>
  );
}

mountPage(<PublicBoard />);
connectToHost();
