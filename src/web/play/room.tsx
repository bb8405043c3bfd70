import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { me } from '../common/account.js';
import { api, inWords, must, type Schemas } from '../common/api.js';
import { useAction, useEvery, useLoad, useWhileVisible } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { worded } from '../common/messages.js';
import { Dialog, Refusal } from '../common/parts.js';
import { readAssignment } from '../common/reads.js';
import { pagesOf } from '../games/registry.js';
import { noteInAddress } from './asked.js';
import { canBegin } from './classes.js';
import { Intro } from './intro.js';
import { Invitation } from './invitation.js';
import { gameChosen, gameSet, type Choice } from './next-game.js';
import { Table } from './table.js';

const Afterwards = lazy(async () => (await import('./afterwards/afterwards.js')).Afterwards);

interface Props {
  games: Schemas['Game'][];
  game: Schemas['Game'];
  work?: Schemas['Assignment'];
  table: Table;
  choice: Choice;
  classes: Schemas['Class'][];
}

/** A game's instructions, options and board, from one session to the next. */
export function Room({ games, classes, ...first }: Props): JSX.Element {
  const player = me.value!;
  const [{ table, choice, sitting }, sit] = useState({ table: first.table, choice: first.choice, sitting: 0 });
  const [asking, setAsking] = useState(false);
  const [lost, setLost] = useState<string>();
  const session = table.session.value;
  const underWay = Boolean(session && !session.result);
  const withOthers = session?.seats.some(
    ({ kind, playerId, outcome }) => kind !== 'bot' && playerId !== player.id && !outcome,
  );
  useLayoutEffect(() => noteInAddress({ session: session?.id }), [session?.id]);

  const terms = useLoad(async () => first.work && readAssignment(first.work.id), [session?.id]);
  const work = terms.data ?? first.work;
  // Until someone has played it, the teacher may change an assignment's game or dates.
  useEvery(5000, () => first.work && terms.reload());
  const gameOf = (setUp?: { game: string }): Schemas['Game'] =>
    games.find(({ id }) => id === setUp?.game) ?? first.game;
  const game = gameOf(session ?? work);
  const pages = pagesOf(game.id);
  const nextGame = work ? gameSet(gameOf(work), work, player) : gameChosen(game, choice, player);
  const scene = session ?? nextGame.setting;

  useWhileVisible(
    underWay && withOthers
      ? (signal) => table.follow(signal).catch((error: unknown) => setLost(inWords(error)))
      : undefined,
    [table],
  );

  function start(next: Choice): void {
    if (!work) noteInAddress({ preset: next.preset, players: Number(next.company) ? next.company : undefined });
    sit({ table: new Table(), choice: next, sitting: sitting + 1 });
    setAsking(false);
    setLost(undefined);
  }
  const restart = useAction(async () => {
    await table.leave(player.id);
    start(choice);
    document.querySelector<HTMLElement>('.table')!.focus();
  });
  const mayRestart = !work || canBegin(work);
  const isCostly = session?.status === 'active' && (work || withOthers || session.ranked);

  const board = {
    key: sitting,
    events: table.events.value,
    move: (move: Schemas['Move']) => table.move(nextGame, move).finally(() => table.session.value || terms.reload()),
    advise: scene.unrankedReasons.includes('practice')
      ? async (seat: number) =>
          must(
            api.GET('/v1/sessions/{id}/advice', {
              params: { path: { id: (await table.begin(nextGame)).id }, query: { seat } },
            }),
          )
      : undefined,
    newGame: mayRestart && (
      <button onClick={() => (isCostly ? setAsking(true) : restart.run())}>{worded('play.new-game')}</button>
    ),
    afterwards: session?.result && (
      <Afterwards game={game} session={session} classes={classes} playAgain={mayRestart ? restart.run : undefined} />
    ),
  };

  return (
    <>
      <Intro game={game} work={work} scene={scene} choice={choice} locked={underWay} onChange={start} />
      <div class="table stack" tabIndex={-1}>
        {scene.seats.some(({ kind }) => kind === 'open') && (
          <Invitation code={session?.joinCode} invite={() => table.begin(nextGame)} />
        )}
        <Refusal text={lost ?? restart.refusal} />
        {!session && !mayRestart ? (
          <p class="status">{worded('play.cannot-play')}</p>
        ) : (
          <pages.Board {...board} scene={scene} />
        )}
      </div>
      {asking && (
        <Dialog title={worded('play.give-up.question')} onClose={() => setAsking(false)}>
          <p>
            {pages.costOfGivingUp?.()}{' '}
            {work ? worded('play.give-up.attempt') : session?.ranked && worded('play.give-up.ranked')}
          </p>
          <button class="danger" onClick={() => restart.run()}>
            {worded('play.give-up.yes')}
          </button>
          <Refusal text={restart.refusal} />
        </Dialog>
      )}
    </>
  );
}
