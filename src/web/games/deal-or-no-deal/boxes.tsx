import type { ComponentChildren, JSX } from 'preact';
import { dollars } from '../../common/words.js';
import { Amount, Answer, Box, FinalChoice, type Controls } from './parts.js';

type Props = Controls & { newGame: ComponentChildren; unveiled: boolean; unveil: () => void };

/** The television game: the player's own box, the others, and the board of values. */
export function Boxes({ newGame, unveiled, unveil, ...controls }: Props): JSX.Element {
  const { boxes, prizes, phase, heldBox, offer, offers, leftOut } = controls.scene.state;
  const prize = heldBox && unveiled ? dollars(boxes[heldBox - 1]!.prize!) : undefined;
  const earlier = offer === null ? offers : offers.slice(0, -1);
  return (
    <>
      <div class="own">
        <button
          class="case held"
          aria-label={heldBox ? `Your box, ${heldBox}${prize ? `, ${prize}` : ''}` : 'Your box, not yet picked'}
          disabled={phase !== 'over' || unveiled}
          onClick={({ detail }) => detail < 2 && unveil()}
        >
          {prize ? <Amount text={prize} /> : (heldBox ?? '?')}
        </button>
        Your box
      </div>
      <div class="row centred answers">
        {phase !== 'swap' && phase !== 'over' && (
          <>
            <Answer {...controls} type="deal" />
            <Answer {...controls} type="no-deal" />
          </>
        )}
        <FinalChoice {...controls} />
      </div>
      <div class="boxes-and-values">
        <div class="cases">
          {boxes.map(({ box }) =>
            box === heldBox ? <span key={box} /> : <Box key={box} {...controls} box={box} revealed={unveiled} />,
          )}
        </div>
        <ul
          class="values"
          aria-label="Values"
          style={{ '--half': Math.ceil(prizes.length / 2), '--quarter': Math.ceil(prizes.length / 4) }}
        >
          {prizes.map(({ amount, revealed }) => (
            <li class={revealed ? 'gone' : ''}>
              {dollars(amount)}
              {revealed && <span class="unseen">, gone</span>}
            </li>
          ))}
        </ul>
      </div>
      <div class="row spread">
        <p>
          {earlier.length > 0 && `Offers so far: ${earlier.map(dollars).join(' · ')}. `}
          {unveiled && leftOut!.length > 0 && `In no box: ${leftOut!.map(dollars).join(' · ')}.`}
        </p>
        {newGame}
      </div>
    </>
  );
}
