const LINK = /["(]((?:assets|\.)\/[\w.-]+\.(?:js|css|svg|woff2))[")]/g;

/** Fetches a page and every file that it may come to need, as a browser with an empty cache would. */
export async function loadPage(url: string) {
  const answers = new Map<string, Response>();
  const wanted = new Set([url]);
  for (const file of wanted) {
    const response = await fetch(file);
    answers.set(file, response);
    for (const [, link] of (await response.text()).matchAll(LINK))
      wanted.add(new URL(link!, link!.startsWith('.') ? file : url).href);
  }
  return answers;
}
