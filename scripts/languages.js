/** Each has its messages in src/messages. English is the source of the others, and the default. */
export const LANGUAGES = {
  en: { name: 'English' },
  es: { name: 'Español' },
  fr: { name: 'Français' },
  de: { name: 'Deutsch' },
  ar: { name: 'العربية', rightToLeft: true },
};
