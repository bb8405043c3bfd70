import type { Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { withLanguage } from '../../common/language.js';

/** The player's page plays it as the teacher, and leaves alone any pupil who is signed in there. */
export const previewLink = ({ id }: Schemas['Assignment']): string => withLanguage(`play?preview=1&assignment=${id}`);

export function previewUnsaved({ game, preset, rules, realDice }: Schemas['AssignmentChange']): void {
  const query = new URLSearchParams({
    preview: '1',
    game: game!,
    preset: preset!,
    rules: JSON.stringify(rules),
    ...(realDice && { dice: 'real' }),
    ...getCurrencyQuery(),
  });
  Object.assign(document.createElement('a'), { href: withLanguage(`play?${query}`), target: '_blank' }).click();
}
