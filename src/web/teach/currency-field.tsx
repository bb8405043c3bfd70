import type { JSX } from 'preact';
import { COMMON_CURRENCIES, suggestCurrency } from '../../messages/currencies.js';
import { currentWords, t } from '../common/messages.js';
import { Field } from '../common/parts.js';

interface Props {
  current?: string;
  onChange?: (currency: string) => void;
}

/** For a `Form`. Without a `current` one, it suggests the teacher's own. */
export function CurrencyField({
  current = suggestCurrency([currentWords.value.locale, navigator.language]),
  onChange,
}: Props): JSX.Element {
  const { locale } = currentWords.value;
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  const choices = [...new Set([...COMMON_CURRENCIES, current])]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((one, other) => one.name.localeCompare(other.name, locale));
  return (
    <Field label={t('teach.currency')}>
      <select name="currency" onChange={({ currentTarget }) => onChange?.(currentTarget.value)}>
        {choices.map(({ code, name }) => (
          <option key={code} value={code} {...{ defaultSelected: code === current }}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
