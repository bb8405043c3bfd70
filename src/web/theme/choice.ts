import { recall, remember } from '../common/storage.js';

const KEY = 'oddsbox-theme';

export const THEMES = ['light', 'dark', 'auto'];

/** Sent to the window with a theme as its `detail`, since the script that paints is not in the page's bundle. */
export const THEME_CHOSEN = 'oddsbox-theme';

/** In a frame the host chooses. */
export const mayChooseTheme = parent === window;

export const recallTheme = (): string | undefined => (mayChooseTheme ? recall(KEY) : undefined);

export const rememberTheme = (theme: string): void => remember(KEY, theme);
