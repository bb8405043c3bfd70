import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { DEFAULT_CURRENCY } from '../../messages/formats.js';
import { pageConfig } from './page-config.js';
import { currency } from './messages.js';

const shown = { assignment: signal<string | undefined>(undefined), class: signal<string | undefined>(undefined) };

/** The nearest wins. */
export const chooseCurrency = (nearest?: string): string =>
  pageConfig.currency ?? nearest ?? pageConfig.siteCurrency ?? DEFAULT_CURRENCY;

effect(() => void (currency.value = chooseCurrency(shown.assignment.value ?? shown.class.value)));

/** The page writes money as this assignment or class does, for as long as the component is on it. */
export function useCurrency(of: keyof typeof shown, code: string | undefined): void {
  useLayoutEffect(() => {
    shown[of].value = code;
    return () => void (shown[of].value = undefined);
  }, [code]);
}

/** The query for an answer whose sentences may have money in them. */
export const getCurrencyQuery = (): { currency: string } => ({ currency: currency.peek() });
