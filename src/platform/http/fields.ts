export * from './fields/common.js';
export * from './fields/ids.js';
export * from './fields/lists.js';
export * from './fields/numbers.js';
export * from './fields/text.js';
export * from './fields/times.js';
