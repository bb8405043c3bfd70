import type { JSX } from 'preact';
import { legalMoves } from '../../../domain/games/shut-the-box/play.js';
import { start, view } from '../../../domain/games/shut-the-box/state.js';
import { me } from '../../common/account.js';
import { Confetti } from '../../common/confetti.js';
import { boardOf, type BoardProps } from '../board.js';
import { statusLine, type Box } from './lines.js';
import { SeatBoard } from './seat-board.js';
import type { ShutTheBox } from './shapes.js';
import './board.css';

/** Someone at this device shut the box, or beat everyone else. */
const isTriumph = ({ result, seats, state }: Box): boolean =>
  result?.winners.length === 1 &&
  seats[result.winners[0]!]!.playerId === me.value?.id &&
  (seats.length > 1 || !state.boards[0]!.open.length);

const Boxes = ({ newGame, afterwards, ...board }: BoardProps<ShutTheBox>): JSX.Element => (
  <>
    <p class={`status ${board.scene.result ? 'over' : ''}`} role="status">
      {statusLine(board.scene)}
    </p>
    <div class={`boxes ${board.scene.seats.length > 1 ? 'several' : ''}`}>
      {board.scene.seats.map(({ seat }) => (
        <SeatBoard key={seat} {...board} seat={seat} />
      ))}
    </div>
    {!board.scene.result && board.events.length > 0 && <div class="row centred">{newGame}</div>}
    {isTriumph(board.scene) && <Confetti />}
    {afterwards}
  </>
);

export const Board = boardOf(Boxes, { start, view, legalMoves });
