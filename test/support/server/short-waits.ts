const NODE_OPTIONS = `--import=${new URL('short-waits-preload.js', import.meta.url).href}`;

/** The settings of a server whose jobs pause for a moment, where they would pause for one of these times. */
export const shortenPauses = (...ms: number[]) => ({ NODE_OPTIONS, TEST_SHORT_PAUSES: ms.join() });

/** The settings of a server that waits two seconds for a request, and not thirty. */
export const SHORT_REQUEST_TIMEOUT = { NODE_OPTIONS, TEST_SHORT_REQUEST_TIMEOUT: 'true' };
