// What a room needs only after the first move, as one script for the same reason as `lazy-views.ts`.
export { Afterwards } from './afterwards/afterwards.js';
export { ClassBoard } from './afterwards/class-board.js';
export { Rematch } from './afterwards/rematch.js';
export { WinChances } from './win-chances/win-chances.js';
export { Unfinished } from './unfinished.js';
export { GiveUpDialog } from './give-up-dialog.js';
