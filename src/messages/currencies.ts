import { DEFAULT_CURRENCY } from './formats.js';

/** `Intl` does not know which money a country uses. */
const COUNTRIES: Record<string, string> = {
  AED: 'AE',
  ARS: 'AR',
  AUD: 'AU',
  BHD: 'BH',
  BOB: 'BO',
  BRL: 'BR',
  CAD: 'CA',
  CHF: 'CH LI',
  CLP: 'CL',
  CNY: 'CN',
  COP: 'CO',
  CRC: 'CR',
  CZK: 'CZ',
  DKK: 'DK',
  DOP: 'DO',
  DZD: 'DZ',
  EGP: 'EG',
  EUR: 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC MT NL PT SI SK',
  GBP: 'GB',
  GHS: 'GH',
  GTQ: 'GT',
  HKD: 'HK',
  HNL: 'HN',
  HUF: 'HU',
  INR: 'IN',
  IQD: 'IQ',
  JOD: 'JO',
  JPY: 'JP',
  KES: 'KE',
  KWD: 'KW',
  LBP: 'LB',
  LYD: 'LY',
  MAD: 'MA',
  MXN: 'MX',
  MYR: 'MY',
  NGN: 'NG',
  NIO: 'NI',
  NOK: 'NO',
  NZD: 'NZ',
  OMR: 'OM',
  PEN: 'PE',
  PHP: 'PH',
  PKR: 'PK',
  PLN: 'PL',
  PYG: 'PY',
  QAR: 'QA',
  SAR: 'SA',
  SEK: 'SE',
  SGD: 'SG',
  TND: 'TN',
  TRY: 'TR',
  USD: 'EC PA PR SV US',
  UYU: 'UY',
  XAF: 'CF CG CM GA GQ TD',
  XOF: 'BF BJ CI ML NE SN TG',
  ZAR: 'ZA',
};

export const COMMON_CURRENCIES = Object.keys(COUNTRIES);

/** The money of the first of these locales whose country is known. One that names its country comes before one that is only a language. */
export function suggestCurrency(locales: readonly string[]): string {
  const parsed = locales.map((locale) => new Intl.Locale(locale));
  const countries = [...parsed.map(({ region }) => region), ...parsed.map((locale) => locale.maximize().region)];
  const currencyIn = (country = ''): string | undefined =>
    COMMON_CURRENCIES.find((code) => COUNTRIES[code]!.split(' ').includes(country));
  return countries.map(currencyIn).find(Boolean) ?? DEFAULT_CURRENCY;
}
