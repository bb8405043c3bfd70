import type { Notation } from './notation.js';

const words = {
  outOf: ['in', 'out of'],
  percent: ['per cent'],
  money: ['pounds'],
  idle: ['a', 'about', 'chance', 'times', 'th'],
  recurring: ['recurring', 'periode'],
  thousand: ['thousand'],
  million: ['million'],
};

export const POINT: Notation = { decimalSign: '.', words };
export const COMMA: Notation = { decimalSign: ',', words };
