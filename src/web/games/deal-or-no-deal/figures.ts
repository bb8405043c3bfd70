import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { money, t } from '../../common/messages.js';
import type { Figure, DescribeFigures } from '../figures.js';

type Rules = Schemas['DealOrNoDealRules'];

interface Means {
  /** Of never dealing. */
  mean: number;
  /** Unset where there are too many prizes to find it. */
  bestMean?: number;
}

/** Amounts that differ by a smaller share than this differ only by rounding. */
const ROUNDING = 1e-12;

async function findMeans(rules: Rules): Promise<Means> {
  try {
    const body = { rules, strategy: 'keep' } as const;
    const { mean, bestMean } = await must(api.POST('/v1/games/deal-or-no-deal/evaluation', { body }));
    return { mean, bestMean };
  } catch (error) {
    // An evaluation refuses too many prizes. An analysis does not, but repeats any other fault in them.
    if (!(error instanceof OddsboxError && error.problem?.errors?.[0]?.field === 'rules.prizes')) throw error;
    const { mean } = await must(api.POST('/v1/games/deal-or-no-deal/analysis', { body: { rules } }));
    // Playing on is always worth the mean of the prizes left. If no offer is above that, never dealing is best play.
    return { mean, bestMean: rules.offerPercents.every((percent) => percent <= 100) ? mean : undefined };
  }
}

export async function askCoach(rules: Rules): Promise<DescribeFigures> {
  const means = await findMeans(rules);
  const { mean, bestMean } = means;
  return () => [
    {
      label: t('page.deal-or-no-deal.figures.best'),
      ...(bestMean === undefined
        ? describeTooMany()
        : { value: money(Math.round(bestMean)), meaning: t('page.deal-or-no-deal.figures.best-meaning') }),
    },
    {
      label: t('page.deal-or-no-deal.figures.keep'),
      value: money(Math.round(mean)),
      meaning: t('page.deal-or-no-deal.figures.keep-meaning'),
    },
    { label: t('page.rules.favoured'), ...describeFavour(rules, means) },
  ];
}

const describeTooMany = (): Omit<Figure, 'label'> => ({
  value: t('page.rules.no-exact-answer'),
  meaning: t('page.deal-or-no-deal.figures.too-many'),
});

function describeFavour({ offerPercents }: Rules, { mean, bestMean }: Means): Omit<Figure, 'label'> {
  if (bestMean === undefined) return describeTooMany();
  if (bestMean > mean * (1 + ROUNDING))
    return {
      value: t('page.deal-or-no-deal.figures.player'),
      meaning: t('page.deal-or-no-deal.figures.player-meaning'),
    };
  if (offerPercents.every((percent) => percent === 100))
    return { value: t('page.rules.neither'), meaning: t('page.deal-or-no-deal.figures.neither-meaning') };
  return { value: t('page.deal-or-no-deal.figures.banker'), meaning: t('page.deal-or-no-deal.figures.banker-meaning') };
}
