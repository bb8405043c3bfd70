import type { Schemas } from '../../common/api.js';
import { money, t } from '../../common/messages.js';
import { paragraph } from '../../common/words.js';
import type { Scene } from '../board.js';
import { judgeLoss, type Loss } from './loss.js';
import type { DealOrNoDeal } from './shapes.js';

export type BoardScene = Scene<DealOrNoDeal>;

/** The game in which opening another declines an offer is played with cases. */
export const hasCases = ({ rules }: BoardScene): boolean => rules.openDeclines;

export const listUnrevealed = ({ state }: BoardScene): number[] =>
  state.prizes.filter(({ revealed }) => !revealed).map(({ amount }) => amount);

/** The box that the last move opened, if play goes on. */
export function findLastOpened(
  scene: BoardScene,
  events: DealOrNoDeal['event'][],
): { box: number; prize: number; loss: Loss } | undefined {
  const event = events.findLast(({ type }) => type !== 'offered');
  if (scene.result || event?.type !== 'opened') return undefined;
  return { box: event.box, prize: event.prize, loss: judgeLoss(event.prize, listUnrevealed(scene)) };
}

export function describeLastEvent(scene: BoardScene, events: DealOrNoDeal['event'][]): string {
  const cases = hasCases(scene);
  const event = events.findLast(({ type }) => type !== 'offered' && type !== 'finished');
  switch (event?.type) {
    case 'picked':
    case 'swapped':
    case 'kept':
      return t(`page.deal-or-no-deal.held.${event.type}`, { cases, box: event.box });
    case 'opened':
      return t('page.deal-or-no-deal.event.opened', { cases, box: event.box, prize: event.prize });
    case 'declined':
      return t('page.deal-or-no-deal.event.declined', { offer: event.offer });
    case 'accepted':
      return t('page.deal-or-no-deal.event.accepted', { offer: event.offer });
    case 'resigned':
      return t('page.deal-or-no-deal.event.resigned');
    default:
      return '';
  }
}

/** `unveiled` is whether the player has looked into their own box. */
export function describeNextStep(scene: BoardScene, unveiled: boolean): string {
  const { phase, round, toOpen, offer, heldBox, boxes } = scene.state;
  const cases = hasCases(scene);
  if (phase === 'picking') return t('page.deal-or-no-deal.next.pick', { cases });
  if (phase === 'opening') return t('page.deal-or-no-deal.next.open', { cases, round, toOpen });
  if (phase === 'swap') return t('page.deal-or-no-deal.next.swap', { cases });
  if (phase === 'offer') {
    return paragraph(
      t('page.deal-or-no-deal.next.offer', { offer: offer! }),
      t('page.deal-or-no-deal.next.deal-or-not'),
    );
  }
  if (!unveiled) return t('page.deal-or-no-deal.next.look', { cases });
  return paragraph(
    heldBox !== null && t('page.deal-or-no-deal.event.unveiled', { cases, prize: boxes[heldBox - 1]!.prize! }),
    t('page.deal-or-no-deal.event.won', { amount: scene.result!.scores[0]! }),
  );
}

/** What the large board has no room to show: the earlier offers, and at the end any prize that was left out. */
export function describeHistory({ state: { offer, offers, leftOut } }: BoardScene, unveiled: boolean): string {
  const earlier = offer === null ? offers : offers.slice(0, -1);
  return paragraph(
    earlier.length > 0 && t('page.deal-or-no-deal.board.offers', { amounts: earlier.map(money).join(' · ') }),
    unveiled &&
      leftOut!.length > 0 &&
      t('page.deal-or-no-deal.board.left-out', { amounts: leftOut!.map(money).join(' · ') }),
  );
}

export function describeHint({ mean, offer, beatsOffer, playOnValue, best }: Schemas['DealOrNoDealAnalysis']): string {
  const board = t('page.deal-or-no-deal.hint.mean', { mean: Math.round(mean) });
  if (offer === null || !beatsOffer) return board;
  const odds = t('page.deal-or-no-deal.hint.odds', { ...beatsOffer, offer });
  const verdict = best === 'deal' ? t('page.deal-or-no-deal.hint.deal') : t('page.deal-or-no-deal.hint.play-on');
  return paragraph(board, odds, playOnValue !== null && verdict);
}
