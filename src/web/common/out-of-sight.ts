import { useLayoutEffect, useState } from 'preact/hooks';
import { framed } from './page-config.js';

/** How much of a frame lies above and below its host's window, as CSS lengths. */
interface OutOfSight {
  top: string;
  bottom: string;
}

const LOOK_EVERY_MS = 100;

/**
 * What is fixed stays put in its frame, which may be taller than the window. This follows the host's scrolling while
 * it is `wanted`, with no help from the host. It gives nothing until it has measured, and nothing outside a frame.
 */
export function useOutOfSight(wanted: boolean): OutOfSight | undefined {
  const [top, setTop] = useState<number>();
  const [bottom, setBottom] = useState(0);
  useLayoutEffect(() => {
    if (!framed || !wanted) return;
    const pane = document.body.appendChild(document.createElement('div'));
    pane.style.cssText = 'position:fixed;inset:0;pointer-events:none';
    const observer = new IntersectionObserver((entries) => {
      const { isIntersecting, intersectionRect: seen, boundingClientRect: whole } = entries.at(-1)!;
      setTop(isIntersecting ? seen.top : 0);
      setBottom(isIntersecting ? whole.bottom - seen.bottom : 0);
    });
    observer.observe(pane);
    // An observer says nothing while the same share is in view, but always reports when it begins.
    const timer = setInterval(() => {
      observer.unobserve(pane);
      observer.observe(pane);
    }, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      observer.disconnect();
      pane.remove();
    };
  }, [wanted]);
  return top === undefined ? undefined : { top: `${top}px`, bottom: `${bottom}px` };
}
