/** The oldest browsers that the pages work in. src/web/too-old.ts turns older ones away. */
export const OLDEST = { safari: '15.4', ios: '15.4', chrome: '103', edge: '103', firefox: '115' };

export const ESBUILD_OPTIONS = {
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  // They all have \p{L}. esbuild says no until a browser knows every script of the latest Unicode.
  supported: { 'regexp-unicode-property-escapes': true },
  // Otherwise such a pattern is left to throw when it is reached.
  logOverride: { 'unsupported-regexp': 'error' },
};

/** What all browsers had by the end of this year, the oldest have. */
export const BASELINE_YEAR = 2021;

export const baselineOptions = (preset, harmless = []) => ({
  available: BASELINE_YEAR,
  includeWebApis: { preset },
  includeJsBuiltins: { preset },
  // Dated later, but the oldest have the parts that are used, or the code does without.
  ignoreFeatures: [
    'aborting',
    'array-at',
    'array-findlast',
    'autonomous-custom-elements',
    'constructed-stylesheets',
    'dialog',
    'fullscreen',
    'location',
    'print',
    'streams',
    'text-encoding',
    ...harmless,
  ],
});
