import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { me } from '../common/account.js';
import { api, describeError, isNotFound, must, type Schemas } from '../common/api.js';
import { useAction, useWhileVisible } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { moveFocus, Refusal } from '../common/parts.js';
import { getGamePages } from '../games/registry.js';
import { bare, setQueryParams, previewing } from './query-params.js';
import { toChoiceQuery, type Choice } from './choice.js';
import { FriendsGone, listFriends } from './friends.js';
import { useBoardInView } from './in-view.js';
import { Intro } from './intro.js';
import { FriendInvitation } from './invitation.js';
import { planChosenGame, planAssignedGame, toOfferedGame } from './next-game.js';
import { toGameQuery, savePlace } from './place.js';
import { Table } from './table.js';
import { tabState } from './tab-state.js';
import { ranOutOfTime } from './terms.js';
import { canBegin } from './which-game.js';
import { openView } from './views.js';

const Afterwards = lazy(async () => (await import('./lazy-room.js')).Afterwards);
const GiveUpDialog = lazy(async () => (await import('./lazy-room.js')).GiveUpDialog);
const MoveClock = lazy(async () => (await import('./tournament/screens.js')).MoveClock);
const Rematch = lazy(async () => (await import('./lazy-room.js')).Rematch);
const Unfinished = lazy(async () => (await import('./lazy-room.js')).Unfinished);
const WinChances = lazy(async () => (await import('./lazy-room.js')).WinChances);

/** What a room first shows. */
export interface Opening {
  game: Schemas['Game'];
  assignment?: Schemas['Assignment'];
  table: Table;
  choice: Choice;
  /** What was wrong with the address. */
  complaint: string;
  /** Whether the player has other unfinished games. */
  hasOthers: boolean;
}

export interface RoomProps extends Opening {
  games: Schemas['Game'][];
  classes: Schemas['Class'][];
}

/** What an assignment's path adds. It keeps `assignment` up to date. */
interface OnPath {
  /** The pupil is at another step, and the table waits for them. */
  away?: boolean;
  /** The way to the next step. */
  nextStepButton?: ComponentChildren;
  onProgress?: (session?: Schemas['Session']) => void;
}

/** A game's instructions, options and board, from one session to the next. */
export function Room({
  games,
  classes,
  assignment,
  away,
  nextStepButton,
  onProgress,
  ...first
}: RoomProps & OnPath): JSX.Element | null {
  const player = me.value!;
  const [{ table, choice, gameCount }, setTableState] = useState({
    table: first.table,
    choice: first.choice,
    gameCount: 0,
  });
  const [asking, setAsking] = useState(false);
  const [notice, setNotice] = useState(first.complaint);
  /** The game that the player last left, whose friends may yet ask for a rematch. */
  const [before, setBefore] = useState<Schemas['Session']>();
  const tableTop = useRef<HTMLDivElement>(null);
  const session = table.session.value;
  const underWay = Boolean(session && !session.result);
  const hasMoved = table.events.value.some(({ type }) => type !== 'created' && type !== 'joined');
  const withOthers = session?.seats.some(
    ({ kind, playerId, outcome }) => kind !== 'bot' && playerId !== player.id && !outcome,
  );
  const aboutToBeEnded = assignment?.hardClose && assignment.stage === 'closed';
  const isTimedOut = (now?: Schemas['Session']): boolean =>
    Boolean(now && assignment && !previewing && ranOutOfTime(now, assignment));
  const timedOut = isTimedOut(session);
  useLayoutEffect(() => {
    setQueryParams({ game: first.game.id, assignment: assignment?.id, session: session?.id });
    savePlace(player.id);
  }, [session?.id, choice]);

  useEffect(() => onProgress?.(session), [session?.id, underWay]);

  // A new sign-in code is above the board, and must not be scrolled away before it is read.
  const isArriving = !session && !gameCount && !tabState.value.signInCode;
  // A move can make the board taller. Another player's move must not scroll this page.
  const turn = `${session?.id} ${withOthers ? session?.status : session?.version}`;
  useBoardInView(tableTop, !away && (underWay ? turn : isArriving && 'arriving'));

  const findGame = (setUp?: { game: string }): Schemas['Game'] =>
    games.find(({ id }) => id === setUp?.game) ?? first.game;
  const game = findGame(session ?? assignment);
  const pages = getGamePages(game.id);
  const nextGame = assignment
    ? planAssignedGame(findGame(assignment), assignment, player)
    : planChosenGame(game, choice, player);
  const scene = session ?? nextGame.setting;

  async function follow(signal: AbortSignal): Promise<void> {
    try {
      await table.follow(signal);
    } catch (error) {
      if (signal.aborted) return;
      const calledOff = isNotFound(error) && table.isWaiting();
      if (calledOff) start(choice);
      setNotice(calledOff ? t('play.invite.called-off') : describeError(error));
    }
  }
  useWhileVisible(underWay && (withOthers || aboutToBeEnded || session?.moveDeadline) ? follow : undefined, [table]);

  function start(next: Choice, at = new Table()): void {
    if (!assignment && !bare && !previewing) setQueryParams(toChoiceQuery(toOfferedGame(game), next));
    if (session && !table.isWaiting()) setBefore(listFriends(session).length ? session : undefined);
    setTableState(({ gameCount }) => ({ table: at, choice: next, gameCount: gameCount + 1 }));
    setAsking(false);
    setNotice('');
  }
  function moveTo(next?: Table): void {
    start(choice, next);
    moveFocus(tableTop.current);
  }
  const sitAt = async (rematch: Schemas['Session']): Promise<void> => moveTo(await Table.resume(rematch));
  const restart = useAction(async () => {
    await table.leave(player.id);
    moveTo();
  });
  const mayRestart = !assignment || (assignment.games > 0 && canBegin(assignment) && assignment.pace.step !== 'before');
  if (away) return null;

  const hasHints = scene.unrankedReasons.includes('practice') && assignment?.showTheory !== false;
  const board = {
    key: gameCount,
    // A board would say that the player gave up.
    events: table.events.value.filter(({ type }) => !(timedOut || session?.moveSeconds) || type !== 'resigned'),
    move: (move: Schemas['Move']) =>
      table
        .move(nextGame, move)
        .catch((error: unknown) => {
          // The room says why, and more truly.
          if (!isTimedOut(table.session.value)) throw error;
        })
        .finally(() => table.session.value || onProgress?.()),
    advise: hasHints
      ? async (seat: number) =>
          must(
            api.GET('/v1/sessions/{id}/advice', {
              params: { path: { id: (await table.begin(nextGame)).id }, query: { seat, hint: true } },
            }),
          )
      : undefined,
    newGame: mayRestart && !table.isWaiting() && (
      <button onClick={() => (underWay ? setAsking(true) : restart.run())}>{t('play.new-game')}</button>
    ),
    afterwards: session?.result && (
      <Afterwards
        game={game}
        session={session}
        classes={classes}
        assignment={assignment}
        playAgain={mayRestart ? restart.run : undefined}
        sitAt={sitAt}
        board={tableTop}
        nextStepButton={nextStepButton}
      />
    ),
  };

  return (
    <>
      <Intro
        game={game}
        assignment={assignment}
        scene={scene}
        sessionId={hasMoved ? session?.id : undefined}
        choice={choice}
        locked={underWay}
        onChange={start}
      />
      <div class="table stack" ref={tableTop} tabIndex={-1}>
        <Refusal text={notice} />
        {before && !session && mayRestart && (
          <div class="row centred">
            <Rematch session={before} sitAt={sitAt} ifWanted />
          </div>
        )}
        {scene.seats.some(({ kind }) => kind === 'open') && (
          <FriendInvitation session={session} invite={() => table.begin(nextGame)} leave={restart.run} />
        )}
        {timedOut ? (
          <p class="card centred" role="alert">
            {t('play.timed-out')}
          </p>
        ) : (
          session && <FriendsGone session={session} />
        )}
        {session?.moveSeconds && <MoveClock session={session} />}
        {!asking && <Refusal text={restart.refusal} />}
        {!session && !mayRestart ? (
          <p class="status">{t('play.cannot-play')}</p>
        ) : (
          <pages.Board {...board} scene={scene} />
        )}
      </div>
      {hasHints && session?.status === 'active' && session.seats.length > 1 && <WinChances session={session} />}
      {first.hasOthers && !bare && (
        <Unfinished
          title={t('play.unfinished.title')}
          except={session?.id}
          carryOn={({ id, game }) => openView(toGameQuery(game, id))}
        />
      )}
      {asking && session && (
        <GiveUpDialog game={game} session={session} giveUp={restart} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
