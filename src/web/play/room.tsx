import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { me } from '../common/account.js';
import { api, inWords, must, type Schemas } from '../common/api.js';
import { useAction, useLoad, useWhileVisible } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { Dialog, Refusal } from '../common/parts.js';
import { rulesInWords } from '../common/rules-in-words.js';
import { noteInAddress } from './asked.js';
import { canBegin, termsOf } from './classes.js';
import { DealOrNoDeal } from './deal-or-no-deal/deal-or-no-deal.js';
import { Invitation } from './invitation.js';
import { Options, Ranking } from './options.js';
import { planChosen, planSet, type Choice } from './plan.js';
import { ShutTheBox } from './shut-the-box/shut-the-box.js';
import { Table } from './table.js';

const Afterwards = lazy(async () => (await import('./afterwards/afterwards.js')).Afterwards);

interface Props {
  game: Schemas['Game'];
  work?: Schemas['Assignment'];
  table: Table;
  choice: Choice;
  classes: Schemas['Class'][];
}

/** A game's instructions, options and board, from one session to the next. */
export function Room({ game, classes, ...first }: Props): JSX.Element {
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

  const params = { path: { id: first.work?.id ?? '' } };
  const work =
    useLoad(async () => first.work && must(api.GET('/v1/assignments/{id}', { params })), [session?.id]).data ??
    first.work;
  const plan = work ? planSet(game, work, player) : planChosen(game, choice, player);
  const scene = session ?? plan.scene;
  const preset = game.presets.find(({ id }) => id === scene.preset)!;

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
  const isCostly = underWay && (work || (withOthers && session!.status === 'active'));

  const board = {
    key: sitting,
    events: table.events.value,
    move: (move: Schemas['Move']) => table.move(plan, move),
    advise: scene.unrankedReasons.includes('practice')
      ? async (seat: number) =>
          must(
            api.GET('/v1/sessions/{id}/advice', {
              params: { path: { id: (await table.begin(plan)).id }, query: { seat } },
            }),
          )
      : undefined,
    newGame: mayRestart && <button onClick={() => (isCostly ? setAsking(true) : restart.run())}>Start New Game</button>,
    afterwards: session?.result && (
      <Afterwards session={session} classes={classes} playAgain={mayRestart ? restart.run : undefined} />
    ),
  };

  return (
    <>
      <div class="intro">
        <div>
          <h1>{work?.title ?? game.name}</h1>
          <p>{game.instructions}</p>
          <p>
            <strong>{preset.name}:</strong>{' '}
            {work && scene.unrankedReasons.includes('custom-rules') ? rulesInWords(scene.rules) : preset.description}
          </p>
        </div>
        <div>
          {work ? (
            <p class="card">{termsOf(work)}</p>
          ) : (
            <Options game={game} choice={choice} scene={scene} locked={underWay} onChange={start} />
          )}
          <Ranking scene={scene} />
        </div>
      </div>
      <hr />
      <div class="table stack" tabIndex={-1}>
        {scene.seats.some(({ kind }) => kind === 'open') && (
          <Invitation code={session?.joinCode} invite={() => table.begin(plan)} />
        )}
        <Refusal text={lost ?? restart.refusal} />
        {scene.game === 'shut-the-box' ? (
          <ShutTheBox {...board} scene={scene} />
        ) : (
          <DealOrNoDeal {...board} scene={scene} />
        )}
      </div>
      {asking && (
        <Dialog title="Give up this game?" onClose={() => setAsking(false)}>
          <p>
            {work
              ? 'It will count as one of your attempts, with the score that it has now.'
              : 'You cannot win it, and the others play on.'}
          </p>
          <button class="danger" onClick={() => restart.run()}>
            Give up
          </button>
          <Refusal text={restart.refusal} />
        </Dialog>
      )}
    </>
  );
}
