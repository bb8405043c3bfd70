const TITLES = { home: 'Oddsbox', play: 'Play · Oddsbox', teach: 'Teach · Oddsbox' };

export type Page = keyof typeof TITLES;

/** Links are relative, so that Oddsbox can live under a proxy's path. `facts` are what only the server knows. */
export const htmlOf = (page: Page, facts: object): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TITLES[page]}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/${page}.css">
<link rel="modulepreload" href="assets/${page}.js">
<body data-facts="${encodeURIComponent(JSON.stringify(facts))}">
<noscript>Oddsbox needs JavaScript.</noscript>
<script src="assets/start.js"></script>
</body>
</html>
`;

export const policyFor = (framers: string[]): string =>
  `default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors ${framers.join(' ') || "'none'"}`;
