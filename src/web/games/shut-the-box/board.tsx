import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { legalMoves } from '../../../domain/games/shut-the-box/play.js';
import { start, view } from '../../../domain/games/shut-the-box/state.js';
import { me } from '../../common/account.js';
import { Confetti } from '../../common/confetti.js';
import { getSeatName } from '../../common/words.js';
import { defineBoard, type BoardProps } from '../board.js';
import { useSounds } from '../sound.js';
import type { Sound } from '../tunes.js';
import { useHintFigure } from './hint-figure.js';
import { getShownScore, describeStatus, type BoardScene } from './lines.js';
import { SeatBoard } from './seat-board.js';
import { chooseSeatsInView } from './seats-in-view.js';
import type { ShutTheBox } from './shapes.js';
import './board.css';
import './seats.css';
import './slide.css';

/** Someone at this device shut the box, or beat everyone else. */
const isTriumph = ({ result, seats, state }: BoardScene): boolean =>
  result?.winners.length === 1 &&
  seats[result.winners[0]!]!.playerId === me.value?.id &&
  (seats.length > 1 || !state.boards[0]!.open.length);

/** A bot's whole turn arrives with the player's move, so only the first roll and its outcome are heard. */
function chooseSounds(scene: BoardScene, fresh: ShutTheBox['event'][]): Sound[] {
  const roll: Sound[] = fresh.some(({ type }) => type === 'rolled') ? ['roll'] : [];
  if (isTriumph(scene)) return [...roll, 'win'];
  const outcome = fresh.find(({ type }) => type === 'shut' || type === 'turn-ended');
  return outcome ? [...roll, outcome.type === 'shut' ? 'click' : 'bad'] : roll;
}

/** No screen has room for more boards than this in a row. */
const MOST_IN_A_ROW = 4;

function Boxes({ newGame, afterwards, ...board }: BoardProps<ShutTheBox>): JSX.Element {
  const { scene, events } = board;
  const { length: count } = scene.seats;
  useSounds(events, (fresh) => chooseSounds(scene, fresh));
  const { advise, figure } = useHintFigure(board);
  // A seat that was asked for stays in view until the next move.
  const [asked, setAsked] = useState<{ seat: number; after: number }>();
  const lastToRoll = events.findLast((event) => event.type === 'rolled')?.seat ?? 0;
  const inView = chooseSeatsInView(scene, asked?.after === events.length ? asked.seat : lastToRoll, me.value?.id);
  const crowd = count > MOST_IN_A_ROW ? 'crowd' : count > 2 ? 'group' : '';
  return (
    <>
      <p class={`status ${scene.result ? 'over' : ''}`} role="status">
        {describeStatus(scene, events)}
      </p>
      {crowd && (
        <div class={`seat-list ${crowd}`}>
          {scene.seats.map((each) => (
            <button
              class="choice"
              aria-pressed={inView.includes(each.seat)}
              onClick={() => setAsked({ seat: each.seat, after: events.length })}
            >
              <bdi>{getSeatName(each)}</bdi> <strong>{getShownScore(scene, each.seat) ?? '–'}</strong>
            </button>
          ))}
        </div>
      )}
      <div class={`boxes ${count > 1 ? 'several' : ''} ${crowd}`} style={{ '--seats': count }}>
        {scene.seats.map(({ seat }) => (
          <SeatBoard key={seat} {...board} advise={advise} seat={seat} slot={inView.indexOf(seat)} />
        ))}
      </div>
      {figure}
      {!scene.result && events.length > 0 && <div class="row centred">{newGame}</div>}
      {isTriumph(scene) && <Confetti />}
      {afterwards}
    </>
  );
}

export const Board = defineBoard(Boxes, { start, view, legalMoves });
