import type { ComponentChildren, JSX } from 'preact';
import { dollars } from '../../common/words.js';
import { Answer, Box, FinalChoice, type Controls } from './parts.js';

type Props = Controls & { newGame: ComponentChildren; unveiled: boolean; unveil: () => void };

/** The television game: the player's own box, the others, and the board of values. */
export function Boxes({ newGame, unveiled, unveil, ...controls }: Props): JSX.Element {
  const { boxes, prizes, phase, heldBox, offer, offers, leftOut } = controls.scene.state;
  const prize = heldBox && unveiled ? dollars(boxes[heldBox - 1]!.prize!) : undefined;
  const earlier = offer === null ? offers : offers.slice(0, -1);
  return (
    <>
      <div class="desk">
        <div class="own">
          <button
            class={`case held ${prize ? 'amount' : ''}`}
            aria-label={heldBox ? `Your box, ${heldBox}${prize ? `, ${prize}` : ''}` : 'Your box, not yet picked'}
            disabled={phase !== 'over' || unveiled}
            onClick={({ detail }) => detail < 2 && unveil()}
          >
            {prize ?? heldBox ?? '?'}
          </button>
          Your box
        </div>
        <div class="row centred">
          {offer !== null && (
            <>
              <strong class="bid">{dollars(offer)}</strong>
              <Answer {...controls} type="deal" />
              <Answer {...controls} type="no-deal" />
            </>
          )}
          <FinalChoice {...controls} />
        </div>
      </div>
      <div class="boxes-and-values">
        <div class="cases">
          {boxes.map(({ box }) =>
            box === heldBox ? <span key={box} /> : <Box key={box} {...controls} box={box} revealed={unveiled} />,
          )}
        </div>
        <ul class="values" aria-label="Values" style={{ '--rows': Math.ceil(prizes.length / 2) }}>
          {prizes.map(({ amount, revealed }) => (
            <li class={revealed ? 'gone' : ''}>
              {dollars(amount)}
              {revealed && <span class="unseen">, gone</span>}
            </li>
          ))}
        </ul>
      </div>
      {earlier.length > 0 && <p class="centred">Offers so far: {earlier.map(dollars).join(' · ')}</p>}
      {unveiled && leftOut!.length > 0 && <p class="centred">In no box: {leftOut!.map(dollars).join(' · ')}</p>}
      <div class="row centred">{newGame}</div>
    </>
  );
}
