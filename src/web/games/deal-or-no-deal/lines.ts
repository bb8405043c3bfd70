import type { Schemas } from '../../common/api.js';
import { counted, dollars } from '../../common/words.js';
import type { Scene } from '../board.js';
import type { DealOrNoDeal } from './shapes.js';

export type Show = Scene<DealOrNoDeal>;

/** The game in which opening another declines an offer is played with cases. */
export const wordFor = ({ rules }: Show): [string, string] =>
  rules.openDeclines ? ['case', 'cases'] : ['box', 'boxes'];

export const labelOf = ({ rules }: Show, box: number): string => `${rules.openDeclines ? 'Case' : 'Box'} ${box}`;

export const isLastOffer = ({ rules, state }: Show): boolean =>
  state.phase === 'offer' && state.round === rules.schedule.length;

export function whatHappened(scene: Show, events: DealOrNoDeal['event'][]): string {
  const [box] = wordFor(scene);
  const event = events.findLast(({ type }) => type !== 'offered' && type !== 'finished');
  if (event?.type === 'picked') return `You hold ${box} ${event.box}.`;
  if (event?.type === 'opened') return `${labelOf(scene, event.box)} held ${dollars(event.prize)}.`;
  if (event?.type === 'declined') return `No deal to ${dollars(event.offer)}.`;
  if (event?.type === 'accepted') return `Deal! You took ${dollars(event.offer)}.`;
  if (event?.type === 'swapped') return `You swapped to ${box} ${event.box}.`;
  if (event?.type === 'kept') return `You kept ${box} ${event.box}.`;
  return event?.type === 'resigned' ? 'This game was given up.' : '';
}

/** `unveiled` is whether the player has looked into their own box. */
export function whatNext(scene: Show, unveiled: boolean): string {
  const { phase, round, toOpen, offer, heldBox, boxes } = scene.state;
  const [box, many] = wordFor(scene);
  if (phase === 'picking') return `Pick a ${box} to be your own.`;
  if (phase === 'opening') return `Round ${round}: ${counted(toOpen, box, many)} left to open.`;
  if (phase === 'swap') return `Two ${many} are left. Keep yours, or swap?`;
  if (phase === 'offer') {
    const question =
      scene.rules.openDeclines && !isLastOffer(scene) ? `Deal, or open another ${box}?` : 'Deal or no deal?';
    return `The banker offers ${dollars(offer!)}. ${question}`;
  }
  if (!unveiled) return `Click your ${box} to open it.`;
  const inside = heldBox ? `Your ${box} held ${dollars(boxes[heldBox - 1]!.prize!)}. ` : '';
  return `${inside}You win ${dollars(scene.result!.scores[0]!)}.`;
}

export function hintFor({ mean, offer, beatsOffer, playOnValue, best }: Schemas['DealOrNoDealAnalysis']): string {
  const board = `The prizes left average ${dollars(Math.round(mean))}.`;
  if (offer === null || !beatsOffer) return board;
  const odds = `${beatsOffer.favourable} of the ${beatsOffer.outOf} beat the offer of ${dollars(offer)}.`;
  if (playOnValue === null) return `${board} ${odds}`;
  return `${board} ${odds} ${best === 'deal' ? 'The deal is worth more than playing on.' : 'Playing on wins more on average, but only the deal is certain.'}`;
}
