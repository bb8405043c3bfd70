import type { ComponentChildren, JSX } from 'preact';

/** How many tiles go in a row of at most `most`, so that the rows come out even. */
const countTilesPerRow = (tiles: number, most: number): number => Math.ceil(tiles / Math.ceil(tiles / most));

export const Tiles = ({ count, children }: { count: number; children: ComponentChildren }): JSX.Element => (
  <div
    class="tiles"

    style={{
      '--few': countTilesPerRow(count, 4),
      '--some': countTilesPerRow(count, 6),
      '--many': countTilesPerRow(count, 12),
    }}
  >
    {children}
  </div>
);
