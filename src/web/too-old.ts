// For browsers of any age, so it calls nothing newer than ES5.

const isBefore = (browser: RegExp, version: number): boolean =>
  Number(browser.exec(navigator.userAgent)?.[1]) < version;

/** Every browser on an iPad is Safari within, and few say which. `structuredClone` came with 15.4. */
export const isTooOld = (): boolean =>
  !('structuredClone' in window) || isBefore(/Chrome\/(\d+)/, 103) || isBefore(/Firefox\/(\d+)/, 115);

export function createTooOldNotice(text: string): HTMLElement {
  const notice = document.createElement('p');
  notice.setAttribute('role', 'alert');
  notice.dir = 'auto';
  notice.style.cssText = 'margin:1em;font:1.25em/1.4 sans-serif';
  notice.textContent = text;
  return notice;
}
