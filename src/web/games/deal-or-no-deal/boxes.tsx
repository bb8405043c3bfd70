import type { JSX } from 'preact';
import { markedUp, money, unseen, t } from '../../common/messages.js';
import { Banker } from './banker.js';
import { Amount, AnswerButton, Box, FinalChoice, type Controls } from './parts.js';

type Props = Controls & { unveiled: boolean; unveil: () => void };

/** The television game: the player's own box, the others, and the board of values. */
export function Boxes({ unveiled, unveil, ...controls }: Props): JSX.Element {
  const { boxes, prizes, phase, heldBox, offer } = controls.scene.state;
  const prize = heldBox && unveiled ? money(boxes[heldBox - 1]!.prize!) : undefined;
  return (
    <>
      <div class="own">
        <button
          class="case held"
          aria-label={
            heldBox
              ? prize
                ? t('page.deal-or-no-deal.board.own-seen', { box: heldBox, prize })
                : t('page.deal-or-no-deal.board.own-sealed', { box: heldBox })
              : t('page.deal-or-no-deal.board.own-unpicked')
          }
          disabled={phase !== 'over' || unveiled}
          onClick={({ detail }) => detail < 2 && unveil()}
        >
          {prize ? <Amount text={prize} /> : (heldBox ?? '?')}
        </button>
        {t('page.deal-or-no-deal.board.own')}
      </div>
      <div class="desk answers">
        <Banker calling={offer !== null} />
        <p class={`bid-box ${offer === null ? '' : 'live'}`} aria-hidden="true">
          {offer === null ? t('page.deal-or-no-deal.board.offer') : <Amount text={money(offer)} />}
        </p>
        {phase !== 'swap' && phase !== 'over' && (
          <>
            <AnswerButton {...controls} type="deal" />
            <AnswerButton {...controls} type="no-deal" />
          </>
        )}
        <FinalChoice {...controls} />
      </div>
      <div class="boxes-and-values">
        <div class="cases" dir="ltr">
          {boxes.map(({ box }) =>
            box === heldBox ? <span key={box} /> : <Box key={box} {...controls} box={box} revealed={unveiled} />,
          )}
        </div>
        <ul
          class="values"
          aria-label={t('page.deal-or-no-deal.board.values')}
          style={{ '--half': Math.ceil(prizes.length / 2), '--quarter': Math.ceil(prizes.length / 4) }}
        >
          {prizes.map(({ amount, revealed }, index) => (
            <li
              class={
                revealed
                  ? `gone ${amount === controls.lastOpened?.prize ? 'latest' : ''}`
                  : index >= prizes.length / 2
                    ? 'high'
                    : ''
              }
            >
              {revealed ? markedUp('page.deal-or-no-deal.board.gone', { amount, unseen }) : money(amount)}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
