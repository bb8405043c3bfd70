import { numeral } from '../../common/messages.js';

const MINUTE_MS = 60_000;

export const countMinutes = (from: number, to: number): number => Math.floor((to - from) / MINUTE_MS);

/** Such as "4 min", and for homework "3 days". */
export function formatMinutes(minutes: number): string {
  const hours = minutes / 60;
  const [count, unit] = hours < 1 ? [minutes, 'minute'] : hours < 24 ? [hours, 'hour'] : [hours / 24, 'day'];
  return numeral(Math.floor(count), { style: 'unit', unit });
}
