import type { JSX } from 'preact';
import { DEFAULT_CURRENCY } from '../../messages/formats.js';
import { reading, worded } from '../common/messages.js';
import { Field } from '../common/parts.js';
import { COMMON_CURRENCIES, currencyOf } from './currencies.js';

/** A locale that names its country says more than one that is only a language. */
function suggested(): string {
  const locales = [reading.value.locale, navigator.language];
  return currencyOf([...locales.filter((locale) => locale.includes('-')), ...locales]) ?? DEFAULT_CURRENCY;
}

/** For a `Form`. Without a `current` one, it suggests the teacher's own. */
export function CurrencyField({ current = suggested() }: { current?: string }): JSX.Element {
  const { locale } = reading.value;
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  const choices = [...new Set([...COMMON_CURRENCIES, current])]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((one, other) => one.name.localeCompare(other.name, locale));
  return (
    <Field label={worded('teach.currency')}>
      <select name="currency">
        {choices.map(({ code, name }) => (
          <option key={code} value={code} {...{ defaultSelected: code === current }}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
