import type { JSX } from 'preact';
import { fitPosition as fitPrizes } from '../../games/deal-or-no-deal/fit-position.js';
import { PaperBoard as PaperPrizes } from '../../games/deal-or-no-deal/paper.js';
import type { ReasoningProps } from '../../games/position.js';
import type { GameId, Rules } from '../../games/shapes.js';
import { fitPosition as fitTiles } from '../../games/shut-the-box/fit-position.js';
import { PaperBoard as PaperTiles, Working } from '../../games/shut-the-box/paper.js';

/** What only a teacher's pages need of a game. It is apart from `GamePages` so that a pupil's page does not load it. */
interface TeacherGamePages {
  /** A position without whatever these rules do not have. If it fits them already, the same object is returned. */
  fitPosition(rules: Rules, position: object): object;
  /** The game on paper, with a sheet for its results. */
  PaperBoard(props: { rules: Rules }): JSX.Element;
  /** Room to work a position out on a worksheet. */
  Working?(props: ReasoningProps): JSX.Element | null;
}

const PAGES: Record<GameId, TeacherGamePages> = {
  'shut-the-box': { fitPosition: fitTiles, PaperBoard: PaperTiles, Working },
  'deal-or-no-deal': { fitPosition: fitPrizes, PaperBoard: PaperPrizes },
};

/** Give its functions only that game's own rules. */
export const getTeacherGamePages = (id: GameId): TeacherGamePages => PAGES[id];
