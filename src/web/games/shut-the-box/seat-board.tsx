import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { playerChooses } from '../../../domain/games/shut-the-box/rules.js';
import { sortAscending } from '../../../domain/numbers.js';
import { me } from '../../common/account.js';
import { Hint } from '../../common/hint.js';
import { useAction } from '../../common/hooks.js';
import { bold, leftToRight, markedUp, numeral, t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { formatList, getSeatName, paragraph } from '../../common/words.js';
import type { BoardProps } from '../board.js';
import { Die } from '../../common/die.js';
import { LazyFacePicker } from './lazy-face-picker.js';
import {
  describeHint,
  listLatestRolls,
  getShownScore,
  listEventsSinceRoll,
  describeEvents,
  describeSeatTask,
} from './lines.js';
import { describeMostTiles } from './rules.js';
import type { ShutTheBox } from './shapes.js';
import { Tiles } from './tiles.js';

type Props = Pick<BoardProps<ShutTheBox>, 'scene' | 'events' | 'move' | 'advise'> & {
  seat: number;
  /** Where there is room for only two boards, its place among them, or -1. */
  slot: number;
};

/** The last ten rounds' scores, and the total of all. */
function formatRoundsSum(scores: number[], total: number): string {
  const terms = scores.slice(-10).map((score) => numeral(score));
  return leftToRight(`${scores.length > 10 ? '… + ' : ''}${terms.join(' + ')} = ${numeral(total)}`);
}

/** One seat's tiles and dice. They are never truly disabled, which would throw the keyboard's focus off them. */
export function SeatBoard({ scene, events, move, advise, seat, slot }: Props): JSX.Element {
  const { rules, state, seats, legalMoves, result } = scene;
  const { open, turnScores, score } = state.boards[seat]!;
  const name = getSeatName(seats[seat]!);
  const own = seats[seat]!.playerId === me.value?.id;
  const recent = listEventsSinceRoll(events, seat);
  const roll = recent.find((event) => event.type === 'rolled');
  const position = String(recent.at(-1)?.number);

  const moves = own ? legalMoves.filter((legal) => legal.seat === seat) : [];
  const rolls = moves.filter((legal) => legal.type === 'roll');
  const [allDice, oneDie] = rolls;
  const diceCounts = rolls.map(({ diceCount }) => diceCount!);
  const hasRealDice = scene.unrankedReasons.includes('real-dice');
  const lastRoll = roll?.dice ?? Array<undefined>(allDice?.diceCount ?? rules.diceCount).fill(undefined);
  const choices = moves.flatMap((legal) => (legal.type === 'shut' ? [legal.tiles] : []));
  const [picking, setPicking] = useState<{ position: string; tiles: number[]; slip?: () => string }>({
    position,
    tiles: [],
  });
  const { tiles: picked, slip } = picking.position === position ? picking : { tiles: [] as number[], slip: undefined };
  const listChoicesWith = (tiles: number[]): number[][] =>
    choices.filter((choice) => tiles.every((tile) => choice.includes(tile)));
  const choosable = sortAscending([...new Set(listChoicesWith(picked).flat())]);

  const dice = useRef<HTMLButtonElement>(null);
  const play = useAction(async (chosen: ShutTheBox['move']) => {
    setPicking({ position, tiles: chosen.type === 'shut' ? chosen.tiles : [] });
    // Whether the move is made or fails, nothing stays picked.
    await move(chosen).finally(() => setPicking({ position, tiles: [] }));
    moveFocus(dice.current, { preventScroll: true });
  });

  function pick(tile: number): void {
    if (!moves.length || play.busy) return;
    if (!choices.length) {
      const slip = (): string =>
        playerChooses(rules) ? t('page.shut-the-box.slip.roll-first') : t('page.shut-the-box.slip.automatic');
      return setPicking({ position, tiles: [], slip });
    }
    if (!choosable.includes(tile)) {
      const slip = (): string =>
        open.includes(tile)
          ? t('page.shut-the-box.slip.cannot', { tile, count: picked.length, picked: formatList(picked) })
          : t('page.shut-the-box.slip.already', { tile });
      return setPicking({ position, tiles: picked, slip });
    }
    const tiles = picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile];
    if (listChoicesWith(tiles).some((choice) => choice.length === tiles.length))
      play.run({ seat, type: 'shut', tiles });
    else setPicking({ position, tiles });
  }

  function describeNextStep(): string {
    if (hasRealDice && allDice)
      return t('page.shut-the-box.next.roll-real', { most: diceCounts[0]!, orOne: Boolean(oneDie) });
    if (allDice) return t('page.shut-the-box.next.roll', { diceCount: diceCounts[0]! });
    const limit = choosable.length > 1 && rules.mostTiles && describeMostTiles(rules.mostTiles);
    return paragraph(describeSeatTask(scene, seat, own, choosable), limit || false);
  }

  const shownScore = getShownScore(scene, seat);
  const won = seats.length > 1 && result?.winners.includes(seat);
  return (
    <section
      class={`box ${moves.length ? 'to-move' : ''} ${slot < 0 ? 'resting' : ''}`}
      style={{ '--slot': slot }}
      aria-label={t('page.shut-the-box.board.seat', { number: seat + 1, name })}
    >
      <div class="row spread">
        <h2>
          <bdi>{name}</bdi> {won && <span class="badge">{t('page.shut-the-box.board.winner')}</span>}
        </h2>
        <p class="score">
          {shownScore === undefined
            ? t('page.shut-the-box.board.no-score')
            : markedUp('page.shut-the-box.board.score', { b: bold, score: shownScore })}
        </p>
      </div>
      <div class="felt" dir="ltr">
        {hasRealDice && own && !result ? (
          <LazyFacePicker
            {...{ seat, name, diceCounts, lastRoll, position }}
            sides={rules.dieSides}
            sessionId={'id' in scene ? String(scene.id) : undefined}
            isSending={play.busy}
            firstFace={dice}
            onConfirm={(dice) => play.run({ seat, type: 'roll', dice })}
          />
        ) : (
          <div class="row centred">
            <button
              ref={dice}
              class="dice"
              aria-label={t('page.shut-the-box.board.roll-for', { name })}
              aria-disabled={!allDice}
              onClick={() => allDice && play.run({ seat, type: 'roll' })}
            >
              {lastRoll.map((face, index) => (
                <Die key={`${roll?.number} ${index}`} index={index} face={face} sides={rules.dieSides} />
              ))}
              <span>{t('page.shut-the-box.board.roll')}</span>
            </button>
            {oneDie && <button onClick={() => play.run(oneDie)}>{t('page.shut-the-box.board.roll-one')}</button>}
          </div>
        )}
        <Tiles count={rules.tiles.length}>
          {rules.tiles.map((tile) => (
            <button
              key={tile}
              class={`tile ${open.includes(tile) ? '' : 'shut'}`}
              aria-label={t('page.shut-the-box.board.tile', { tile, open: open.includes(tile) })}
              aria-pressed={choices.length ? picked.includes(tile) : undefined}
              aria-disabled={!choosable.includes(tile)}
              tabIndex={choosable.includes(tile) ? 0 : -1}
              onClick={({ detail }) => detail < 2 && pick(tile)}
            >
              {tile}
            </button>
          ))}
        </Tiles>
      </div>
      <p class="line" role="status">
        <span key={position}>
          {seats.length > 1 && <span class="unseen">{t('page.shut-the-box.board.speaker', { name })} </span>}
          {describeEvents(scene, recent)} <strong>{describeNextStep()}</strong>
        </span>
      </p>
      <Refusal text={slip?.() ?? play.refusal} />
      {seats[seat]!.kind === 'bot' && roll && (
        <ol class="turn" aria-label={t('page.shut-the-box.board.bot-turn')}>
          {listLatestRolls(events, seat).map(({ dice, tiles }) => (
            <li>
              {markedUp('page.shut-the-box.board.bot-roll', {
                b: bold,
                count: tiles.length,
                dice: formatList(dice),
                tiles: formatList(tiles),
              })}
            </li>
          ))}
        </ol>
      )}
      {advise && moves.length > 0 && <Hint ask={() => advise(seat)} words={describeHint} position={position} />}
      {turnScores.length > 1 && (
        <p class="hint">{t('page.shut-the-box.board.rounds-sum', { sum: formatRoundsSum(turnScores, score) })}</p>
      )}
    </section>
  );
}
