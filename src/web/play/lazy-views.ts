// The views around a game, loaded later as one script. A script for each would compress less well.
export { Classes } from './classes.js';
export { EnterCode } from './enter-code.js';
export { MyProgress } from './my-progress/my-progress.js';
export { CodeTroubles, FirstCode } from './sign-in-code.js';
export { Welcome } from './welcome.js';
