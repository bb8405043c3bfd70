import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { me } from '../../common/account.js';
import { OddsboxError, type Schemas } from '../../common/api.js';
import { useEvery, useLoad } from '../../common/hooks.js';
import { bold, markedUp, t } from '../../common/messages.js';
import { WaitingTitle } from '../../common/parts.js';
import type { Setting } from '../../games/board.js';
import { getPreset } from '../../games/presets.js';
import { getGamePages } from '../../games/registry.js';
import { NextActions } from '../afterwards/next-actions.js';
import { Review } from '../afterwards/review.js';
import { findPresetRules } from '../choice.js';
import { useBoardInView } from '../in-view.js';
import { planChosenGame } from '../next-game.js';
import { toGameQuery } from '../place.js';
import { bare } from '../query-params.js';
import { SoundSwitch } from '../sound-switch.js';
import type { Table } from '../table.js';
import { openView } from '../views.js';
import { DailyBoard } from './daily-board.js';
import { readOwnDay, type DailyPath } from './reads.js';
import { DailySeeds } from './seeds.js';
import '../afterwards/afterwards.css';

const LOOK_FOR_NEW_DAY_MS = 30_000;

interface Props {
  game: Schemas['Game'];
  path: DailyPath;
  /** The day on which the table was opened. */
  firstDay: Schemas['MyDaily'];
  table: Table;
  /** Opens whatever game is today's. */
  reopen: () => void;
}

/** How the game will be set, which the board shows before the first roll begins it. */
function previewSetting(game: Schemas['Game'], preset: string): Setting {
  const { setting } = planChosenGame(game, { preset, company: '1', practice: false }, me.value!);
  return { ...setting, unrankedReasons: ['daily'] };
}

/** One try at a daily challenge: its board, and afterwards its review and the day's leaderboard. */
export function DailyRoom({ game, path, firstDay, table, reopen }: Props): JSX.Element {
  const session = table.session.value;
  const tableTop = useRef<HTMLDivElement>(null);
  const latest = useLoad(() => readOwnDay(path), [], { reloadOn: session?.id });
  useEvery(LOOK_FOR_NEW_DAY_MS, latest.reload);
  useBoardInView(tableTop, Boolean(session && !session.result) && `${session?.id} ${session?.version}`);

  // A page that was opened before midnight may begin the next day's game.
  const today = latest.data ?? firstDay;
  const ownDay = useRef(firstDay);
  if (!session || today.sessionId === session.id) ownDay.current = today;
  const { date } = ownDay.current;

  if (!session && !findPresetRules(game, path.preset)) return <WaitingTitle hasFailed />;
  const scene = session ?? previewSetting(game, path.preset);
  const { Board, describeRules } = getGamePages(game.id);
  const { name, description } = getPreset(game, scene);

  async function move(move: Schemas['Move']): Promise<void> {
    try {
      await table.move({ request: { ...path, daily: true }, setting: scene }, move);
    } catch (error) {
      // The try was begun in another tab, or on another device.
      if (error instanceof OddsboxError && error.code === 'no-attempts-left') return reopen();
      latest.reload();
      throw error;
    }
  }

  const playFreely = !bare && (
    <button
      onClick={({ detail }) => detail < 2 && openView({ ...toGameQuery(game.id), preset: path.preset, players: '1' })}
    >
      {t('play.daily.play-freely')}
    </button>
  );
  const afterwards = session?.result && (
    <>
      {today.date === date && <p class="centred">{t('play.daily.done')}</p>}
      <NextActions game={game} session={session} board={tableTop} nextStepButton={playFreely} />
      <div class="afterwards">
        <Review game={game} session={session} />
        {!bare && (
          <section class="card stack">
            <h2>{t('play.daily.board')}</h2>
            <DailyBoard game={game} session={session} date={date} />
          </section>
        )}
      </div>
    </>
  );

  return (
    <>
      <div class="row">
        <h1 class={bare ? 'unseen' : ''}>{t('play.daily.title')}</h1>
        <SoundSwitch />
      </div>
      {!bare && (
        <div>
          <p>
            {t('play.daily.about')} {today.streak > 0 && <strong>{t('play.daily.streak', today)}</strong>}
          </p>
          <details>
            <summary>{t('play.fold.rules')}</summary>
            <p>{game.instructions}</p>
            <p>
              {markedUp('play.version', {
                b: bold,
                name,
                description: description || describeRules(scene.rules),
              })}
            </p>
          </details>
        </div>
      )}
      <div class="table stack" ref={tableTop} tabIndex={-1}>
        {today.date !== date && (
          <p class="card centred" role="status">
            {t('play.daily.new-day')}{' '}
            <button class="primary" onClick={reopen}>
              {t('play.daily.play')}
            </button>
          </p>
        )}
        <Board scene={scene} events={table.events.value} move={move} newGame={false} afterwards={afterwards} />
      </div>
      {!bare && <DailySeeds path={path} date={today.date} />}
    </>
  );
}
