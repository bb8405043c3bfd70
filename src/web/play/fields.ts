/** The fields of the address that hold a `Choice`. */
export const CHOICE_FIELDS = ['preset', 'players', 'practice', 'rules', 'dice'] as const;

/** Those that say what is to be played. */
export const GAME_FIELDS = ['game', 'assignment', ...CHOICE_FIELDS] as const;

export const FIELDS = [
  ...GAME_FIELDS,
  'session',
  'join',
  'view',
  'step',
  'question',
  'experiment',
  'match',
  'tournament',
] as const;

export type Field = (typeof FIELDS)[number];

export type Fields = Partial<Record<Field, string>>;

/** What removes these fields from an address. */
export const clearFields = (fields: readonly Field[]): Fields =>
  Object.fromEntries(fields.map((field) => [field, undefined]));
