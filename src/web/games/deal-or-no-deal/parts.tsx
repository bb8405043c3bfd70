import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { money, t } from '../../common/messages.js';
import { hasCases, type BoardScene } from './lines.js';
import type { Loss } from './loss.js';

export interface Controls {
  scene: BoardScene;
  play: (move: Schemas['DealOrNoDealMove']) => void;
  busy: boolean;
  /** The box that the last move opened. */
  lastOpened?: { box: number; prize: number; loss: Loss };
}

/** As large as its box allows. */
export const Amount = ({ text }: { text: string }): JSX.Element => (
  <span class="amount" style={{ '--letters': text.length }}>
    {text}
  </span>
);

/**
 * A numbered box or case. `revealed` shows what is in a sealed one. The rules fold away at the first click, so the
 * second click of a double one could land on another box, and is ignored.
 */
export function Box({
  scene,
  play,
  busy,
  lastOpened,
  box,
  revealed,
}: Controls & { box: number; revealed: boolean }): JSX.Element {
  const { opened, prize } = scene.state.boxes[box - 1]!;
  const held = box === scene.state.heldBox;
  const move = scene.legalMoves.find((legal) => 'box' in legal && legal.box === box);
  const amount = prize !== null && (opened || revealed) ? money(prize) : undefined;
  const values = { cases: hasCases(scene), box, held };
  const label = amount
    ? t('page.deal-or-no-deal.board.seen-box', { ...values, amount })
    : t('page.deal-or-no-deal.board.sealed-box', { ...values });
  return (
    <button
      class={`case ${held ? 'held' : ''} ${opened ? 'opened' : ''} ${lastOpened?.box === box ? `latest loss-${lastOpened.loss}` : ''}`}
      aria-label={label}
      disabled={!move}
      aria-disabled={busy || undefined}
      onClick={({ detail }) => detail < 2 && play(move!)}
    >
      {amount ? <Amount text={amount} /> : box}
    </button>
  );
}

type AnswerType = Schemas['AnswerMove']['type'];

/** The second click of a double one is ignored, as another answer may have taken this one's place. */
export const AnswerButton = ({ scene, play, type }: Controls & { type: AnswerType }): JSX.Element => (
  <button
    class={`answer ${type}`}
    disabled={!scene.legalMoves.some((legal) => legal.type === type)}
    onClick={({ detail }) => detail < 2 && play({ type })}
  >
    {t(`page.deal-or-no-deal.answer.${type}`)}
  </button>
);

export const FinalChoice = (controls: Controls): JSX.Element | false =>
  controls.scene.state.phase === 'swap' && (
    <>
      <AnswerButton {...controls} type="keep" />
      <AnswerButton {...controls} type="swap" />
    </>
  );
