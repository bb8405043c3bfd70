import type { Frame, Page } from 'playwright-core';

/** Runs in the page. A piece is a line of text, a control or a drawing. */
const FIND_MISFITS = `(() => {
  const SLACK = 1;
  const top = document.querySelector('dialog[open]') ?? document.body;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, .connection, svg *, textarea *');
  const pieces = [...top.querySelectorAll('button, .button, input, select, textarea, svg, img, .track i')]
    .filter(isSeen)
    .map((element) => ({ element, within: element.parentElement, box: element.getBoundingClientRect(),
      name: element.getAttribute('aria-label') || element.textContent || element.localName }));
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.data.trim() || !isSeen(text.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    // A font's box is taller than its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      pieces.push({ element: text, within: text.parentElement, name: text.data,
        box: { left, right, top: top + height / 5, bottom: bottom - height / 5 } });
  }

  const misfits = [];
  for (const piece of pieces) {
    const { box, name, element } = piece;
    for (let holder = piece.within; holder !== document.body; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (/auto|scroll/.test(style.overflowX) && holder !== top) {
        piece.scroller = holder;
        break;
      }
      // A border on one side only is a chart's axis, whose labels belong beyond it.
      const hasBorder = parseFloat(style.borderLeftWidth) && parseFloat(style.borderRightWidth);
      const hasEdge = style.overflowX !== 'visible' || style.backgroundColor !== 'rgba(0, 0, 0, 0)' || hasBorder;
      const edge = holder.getBoundingClientRect();
      const beyond = Math.max(edge.left - box.left, box.right - edge.right,
        ...(holder === top ? [] : [edge.top - box.top, box.bottom - edge.bottom]));
      if (hasEdge && beyond > SLACK) misfits.push(name + ' spills out of ' + (holder.className || holder.localName));
      if (holder === top) break;
    }
    if (!piece.scroller && (box.left + scrollX < -SLACK || box.right + scrollX > document.documentElement.clientWidth + SLACK))
      misfits.push(name + ' is off the page');
    if (element.readOnly && element.scrollWidth > element.clientWidth + SLACK) misfits.push(element.value + ' is cut short');
  }
  pieces.forEach((one, index) => {
    for (const other of pieces.slice(index + 1)) {
      if (one.scroller !== other.scroller || one.element.contains(other.element)) continue;
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > SLACK && down > SLACK) misfits.push(one.name + ' overlaps ' + other.name);
    }
  });
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) misfits.push('The page scrolls sideways');
  return [...new Set(misfits)];
})`;

/** What spills out of the shape that holds it, is cut off, or lies over something else. What is in a scroller may be out of sight. */
export const misfitsIn = (page: Page | Frame) => page.evaluate<string[]>(`document.fonts.ready.then(${FIND_MISFITS})`);
