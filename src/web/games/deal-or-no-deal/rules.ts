import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { formatList, paragraph } from '../../common/words.js';

type Rules = Schemas['DealOrNoDealRules'];

/** "3, 2 and then 1" */
const formatSequence = (numbers: (number | string)[]): string =>
  numbers.length > 1
    ? t('page.deal-or-no-deal.in-words.in-order', {
        earlier: formatList(numbers.slice(0, -1), 'comma'),
        last: numbers.at(-1)!,
      })
    : formatList(numbers);

const describeOffers = ({ offerPercents }: Rules): string =>
  t('page.deal-or-no-deal.in-words.offers', {
    percents: formatSequence(
      (new Set(offerPercents).size > 1 ? offerPercents : offerPercents.slice(0, 1)).map((percent) =>
        numeral(percent / 100, { style: 'percent' }),
      ),
    ),
  });

const describeGame = ({ boxes, prizes, schedule, swap, openDeclines }: Rules, offers: string): string =>
  paragraph(
    t('page.deal-or-no-deal.in-words.prizes', {
      boxes,
      some: boxes < prizes.length,
      least: prizes[0]!,
      most: prizes.at(-1)!,
    }),
    new Set(schedule).size > 1
      ? t('page.deal-or-no-deal.in-words.schedule', { schedule: formatSequence(schedule) })
      : t('page.deal-or-no-deal.in-words.even-schedule', { count: schedule[0]! }),
    offers,
    openDeclines && t('page.deal-or-no-deal.in-words.open-declines'),
    swap && t('page.deal-or-no-deal.in-words.swap'),
  );

export const describeRules = (rules: Rules): string => describeGame(rules, describeOffers(rules));

export const describeRulesWithoutTheory = (rules: Rules): string =>
  describeGame(rules, t('page.deal-or-no-deal.in-words.secret-offers'));

export const describeMove = (move: Schemas['DealOrNoDealMove']): string =>
  'box' in move
    ? t(`page.deal-or-no-deal.choose.${move.type}`, { box: move.box })
    : t(`page.deal-or-no-deal.answer.${move.type}`);
