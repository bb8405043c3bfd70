import { hasChoices } from '../../../domain/games/shut-the-box/rules.js';
import { api, must, type Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { formatChance, paragraph } from '../../common/words.js';
import type { Figure, DescribeFigures } from '../figures.js';

type Rules = Schemas['ShutTheBoxRules'];
type Analysis = Schemas['ShutTheBoxAnalysis'];

/** Chances that differ by less than this differ only by rounding. */
const ROUNDING = 1e-12;

const formatPoints = (points: number): string =>
  numeral(points, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** The goal `win` gives all three figures at once, and solves new rules on a worker thread, so no move waits for it. */
export async function askCoach(rules: Rules): Promise<DescribeFigures> {
  // That goal needs turns, and a turn is the same in any order. Under `shutWins` the order stays, for the server to judge.
  const turnOrder = rules.shutWins ? rules.turnOrder : 'in-turn';
  const body = { rules: { ...rules, turnOrder }, goal: 'win' } as const;
  const found = await must(api.POST('/v1/games/shut-the-box/analysis', { body }));
  return () => [
    describeScore(rules, found),
    {
      label: t('page.shut-the-box.figures.shut'),
      value: formatChance(found.shutProbability),
      meaning: t('page.shut-the-box.figures.shut-meaning', { choices: hasChoices(rules) }),
    },
    { label: t('page.rules.favoured'), ...describeFavour(rules, found) },
  ];
}

function describeScore(rules: Rules, { expectedScore }: Analysis): Figure {
  const { rounds, shutWins } = rules;
  return {
    label: t('page.shut-the-box.figures.score'),
    value: formatPoints(expectedScore),
    meaning: paragraph(
      t('page.shut-the-box.figures.score-meaning', { choices: hasChoices(rules) }),
      // Where a shut box ends the game, not every round is played.
      rounds > 1 &&
        !shutWins &&
        t('page.shut-the-box.figures.whole-game', { total: formatPoints(rounds * expectedScore) }),
    ),
  };
}

function describeFavour(rules: Rules, found: Analysis): Omit<Figure, 'label'> {
  const neither = t('page.rules.neither');
  if (rules.turnOrder === 'simultaneous') return { value: neither, meaning: t('page.shut-the-box.figures.no-order') };
  if (rules.rounds > 1) {
    return hasChoices(rules) || rules.shutWins
      ? { value: t('page.rules.no-exact-answer'), meaning: t('page.shut-the-box.figures.several-rounds') }
      : { value: neither, meaning: t('page.shut-the-box.figures.same-luck') };
  }
  const [first, tie] = [found.winProbability!, found.tieProbability!];
  const second = 1 - first - tie;
  const favoured = first > second ? t('page.shut-the-box.figures.first') : t('page.shut-the-box.figures.second');
  const isEven = Math.abs(first - second) < ROUNDING;
  const share = first + tie / 2;
  // A small lead gets enough digits not to read as 50%.
  const digits = isEven ? 0 : Math.max(2, Math.ceil(-Math.log10(100 * Math.abs(share - 0.5))));
  const formatShare = (part: number): string => numeral(part, { style: 'percent', maximumFractionDigits: digits });
  return {
    value: isEven ? neither : favoured,
    detail: isEven ? undefined : formatShare(Math.max(share, 1 - share)),
    meaning: t('page.shut-the-box.figures.share', { share: formatShare(share) }),
    shares: [
      { label: t('page.shut-the-box.figures.first-wins'), chance: first },
      { label: t('page.shut-the-box.figures.tie'), chance: tie },
      { label: t('page.shut-the-box.figures.second-wins'), chance: second < ROUNDING ? 0 : second },
    ],
  };
}
