/** Reports the page's height now and after each change, so that a host can size the frame to fit. */
export function watchPageHeight(report: (height: number) => void): void {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // A hidden frame has no height. Shrunk to that, it might never be drawn, and so never grow again.
    if (height) report(height);
  }).observe(document.body);
}
