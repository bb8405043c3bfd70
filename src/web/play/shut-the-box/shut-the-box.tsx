import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import type { BoardProps } from '../board.js';
import { statusLine } from './lines.js';
import { SeatBoard } from './seat-board.js';
import './shut-the-box.css';

export const ShutTheBox = ({
  newGame,
  afterwards,
  ...board
}: BoardProps<Schemas['ShutTheBoxSession']>): JSX.Element => (
  <>
    <p class={`status ${board.scene.result ? 'over' : ''}`} role="status">
      {statusLine(board.scene)}
    </p>
    <div class="boxes">
      {board.scene.seats.map(({ seat }) => (
        <SeatBoard key={seat} {...board} seat={seat} />
      ))}
    </div>
    {!board.scene.result && board.events.length > 0 && <div class="row centred">{newGame}</div>}
    {afterwards}
  </>
);
