// What a match needs on the screen. `screens.ts` loads these as one script.
export { MoveClock } from '../../tournaments/move-clock.js';
export { MatchView } from './match-view.js';
export { Offers } from './offers.js';
