import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OFFER } from '../../../domain/games/deal-or-no-deal/limits.js';
import { listRoundEnds, getStandingOffer } from '../../../domain/games/deal-or-no-deal/rounds.js';
import { countOccurrences } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { DecimalInput } from '../../common/decimal-input.js';
import { markedUp, money, unseen, t, writer } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import { formatForInput, parseNumber } from '../../common/typed-numbers.js';
import { formatList } from '../../common/words.js';
import { MarkedMoves } from '../marked-moves.js';
import type { PositionEditorProps, PositionProps } from '../position.js';
import { describeMove } from './rules.js';
import type { DealOrNoDeal } from './shapes.js';
import './board.css';
import './boxes.css';
import './position.css';

/** A prize may be on the board twice, and have gone once. */
function listPrizes(
  prizes: number[],
  { unrevealed = prizes }: Schemas['DealOrNoDealPosition'],
): { amount: number; gone: boolean }[] {
  return prizes.map((amount, place) => ({
    amount,
    gone: countOccurrences(amount, prizes.slice(0, place)) >= countOccurrences(amount, unrevealed),
  }));
}

function Stage(
  props: Omit<PositionEditorProps<DealOrNoDeal>, 'onChange'> & { onFlip?: (place: number) => void },
): JSX.Element {
  const { rules, onFlip } = props;
  const position: Schemas['DealOrNoDealPosition'] = props.position;
  const offer = getStandingOffer(rules, position.unrevealed ?? rules.prizes, position);
  return (
    <div class="stage stack">
      <ul class="values" aria-label={t('page.deal-or-no-deal.board.values')}>
        {listPrizes(rules.prizes, position).map(({ amount, gone }, place) => {
          const prize = gone ? markedUp('page.deal-or-no-deal.board.gone', { amount, unseen }) : money(amount);
          return (
            <li class={gone ? 'gone' : ''}>
              {onFlip ? (
                <button type="button" onClick={() => onFlip(place)}>
                  {prize}
                </button>
              ) : (
                prize
              )}
            </li>
          );
        })}
      </ul>
      {offer !== null && <p class="offer">{t('page.deal-or-no-deal.next.offer', { offer })}</p>}
    </div>
  );
}

export const Position = ({ chosen, best, choice, ...shown }: PositionProps<DealOrNoDeal>): JSX.Element => (
  <div class="stack prizes-left">
    <Stage {...shown} />
    {choice ? (
      <div class="row">
        {choice.moves.map((move) => (
          <button
            type="button"
            class="choice"
            aria-pressed={move.type === chosen?.type}
            onClick={() => choice.onPick(move)}
          >
            {describeMove(move)}
          </button>
        ))}
      </div>
    ) : (
      <MarkedMoves chosen={chosen && describeMove(chosen)} best={best && describeMove(best)} />
    )}
  </div>
);

/** The teacher's own offer, in cents. It keeps the text as typed, which is not always a number yet. */
function OfferField({ offer, onChange }: { offer?: number | null; onChange: (offer?: number) => void }): JSX.Element {
  const [text, setText] = useState(typeof offer === 'number' ? formatForInput(offer / 100) : '');
  function type(typed: string): void {
    const amount = parseNumber(typed);
    setText(typed);
    onChange(isNaN(amount) ? undefined : Math.round(amount * 100));
  }
  return (
    <Field label={t('page.deal-or-no-deal.position.offer', { sign: writer.value.moneySign })}>
      <DecimalInput value={text} onInput={type} bounds={[OFFER[0] / 100, OFFER[1] / 100]} />
    </Field>
  );
}

export function PositionEditor({ rules, position, onChange }: PositionEditorProps<DealOrNoDeal>): JSX.Element {
  const { unrevealed = rules.prizes, offer }: Schemas['DealOrNoDealPosition'] = position;
  const counts = listRoundEnds(rules).map(({ left }) => left);
  function flip(flipped: number): void {
    const left = listPrizes(rules.prizes, position).filter(({ gone }, place) => gone === (place === flipped));
    onChange({ ...position, unrevealed: left.map(({ amount }) => amount), offer: undefined });
  }
  return (
    <div class="stack prizes-left">
      <Stage rules={rules} position={position} onFlip={flip} />
      <p class="hint">
        {t('page.deal-or-no-deal.position.edit', { left: unrevealed.length, counts: formatList(counts, 'or') })}
      </p>
      {counts.includes(unrevealed.length) && (
        <OfferField key={String(unrevealed)} offer={offer} onChange={(offer) => onChange({ ...position, offer })} />
      )}
    </div>
  );
}
