import type { ComponentChildren, JSX } from 'preact';
import { money, t } from '../../common/messages.js';
import { Banker } from './banker.js';
import { AnswerButton, Box, FinalChoice, type Controls } from './parts.js';

/** The small game: an offer, the cases, and a checklist of amounts. */
export function Cases({ newGame, ...controls }: Controls & { newGame: ComponentChildren }): JSX.Element {
  const { boxes, prizes, offers, phase } = controls.scene.state;
  return (
    <>
      <div class="offer" key={offers.length}>
        <Banker calling={phase === 'offer'} />
        <label data-label={t('page.deal-or-no-deal.board.offer')}>
          {t('page.deal-or-no-deal.board.offer')}
          <input class={phase === 'offer' ? 'live' : ''} readOnly value={offers.length ? money(offers.at(-1)!) : ''} />
        </label>
      </div>
      <div class="cases-and-amounts">
        <div class="cases" dir="ltr">
          {boxes.map(({ box }) => (
            <Box key={box} {...controls} box={box} revealed={phase === 'over'} />
          ))}
        </div>
        <fieldset class="amounts" aria-label={t('page.deal-or-no-deal.board.amounts')}>
          {prizes.map(({ amount, revealed }) => (
            <label class={revealed && amount === controls.lastOpened?.prize ? 'latest' : ''}>
              <input type="checkbox" checked={revealed} disabled />
              <span>{money(amount)}</span>
            </label>
          ))}
        </fieldset>
      </div>
      <div class="row centred answers">
        <AnswerButton {...controls} type="deal" />
        <AnswerButton {...controls} type="no-deal" />
        <FinalChoice {...controls} />
        {newGame}
      </div>
    </>
  );
}
