import { settle as settleDealOrNoDeal } from '../../../domain/games/deal-or-no-deal/rules.js';
import { settle as settleShutTheBox } from '../../../domain/games/shut-the-box/rules.js';
import { askCoach as askAboutDealOrNoDeal } from '../../games/deal-or-no-deal/figures.js';
import { ruleFields as dealOrNoDealFields } from '../../games/deal-or-no-deal/rule-fields.js';
import type { DescribeFigures } from '../../games/figures.js';
import type { RuleField } from '../../games/game-pages.js';
import type { GameId, Rules } from '../../games/shapes.js';
import { askCoach as askAboutShutTheBox } from '../../games/shut-the-box/figures.js';
import { ruleFields as shutTheBoxFields } from '../../games/shut-the-box/rule-fields.js';

/** What the rule editor needs of a game. It is apart from `GamePages` so that a pupil's first move does not wait for it. */
interface EditableGame {
  /** The rules that may be changed. */
  ruleFields(): RuleField[];
  /** The domain's own, which puts a list such as the prizes in order. */
  settle(rules: Rules): { ok: true; value: Rules } | { ok: false };
  /** Fails with the server's refusal if the rules cannot be played. */
  askCoach(rules: Rules): Promise<DescribeFigures>;
}

const GAMES: Record<GameId, object> = {
  'shut-the-box': { ruleFields: shutTheBoxFields, settle: settleShutTheBox, askCoach: askAboutShutTheBox },
  'deal-or-no-deal': { ruleFields: dealOrNoDealFields, settle: settleDealOrNoDeal, askCoach: askAboutDealOrNoDeal },
} satisfies Record<GameId, Record<keyof EditableGame, unknown>>;

/** Give its functions only that game's own rules. */
export const getEditableGame = (id: GameId): EditableGame => GAMES[id] as EditableGame;
