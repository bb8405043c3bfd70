const PRECISION = 1e-9;

interface Point {
  x: number;
  y: number;
}

/**
 * The first place from `low` to `high` where a function that never rises is 0, or null if there is none. Chandrupatla's
 * method needs about a third as many values as halving does.
 */
export function findCrossing(falling: (x: number) => number, low: number, high: number): number | null {
  const at = (x: number): Point => ({ x, y: falling(x) });
  let newest = at(low);
  if (newest.y <= 0) return newest.y === 0 ? low : null;
  let across = at(high);
  if (across.y > 0) return null;
  let share = 0.5;
  while (Math.abs(across.x - newest.x) > PRECISION) {
    const width = across.x - newest.x;
    const least = PRECISION / 2 / Math.abs(width);
    const next = at(newest.x + width * Math.min(Math.max(share, least), 1 - least));
    let dropped = newest;
    if (next.y > 0 !== newest.y > 0) [dropped, across] = [across, newest];
    newest = next;
    share = chooseNextShare(newest, across, dropped);
  }
  return newest.y > 0 ? across.x : newest.x;
}

/** How far from `a` to `b` to look: where a parabola through the three points says, if it fits well, or else halfway. */
function chooseNextShare(a: Point, b: Point, c: Point): number {
  const along = (a.x - b.x) / (c.x - b.x);
  const up = (a.y - b.y) / (c.y - b.y);
  if (!(up ** 2 < along && (1 - up) ** 2 < 1 - along)) return 0.5;
  const weight = (of: Point, other: Point): number => (a.y / (of.y - a.y)) * (other.y / (of.y - other.y));
  return weight(b, c) + (weight(c, b) * (c.x - a.x)) / (b.x - a.x);
}
