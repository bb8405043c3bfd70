import { signal } from '@preact/signals';

const read = (): string[] => location.hash.split('/').slice(1);

/** The address after `#`: a class's id, a part of its page, and an assignment's id. Or `invitation` and its code. */
export const place = signal(read());

addEventListener('hashchange', () => (place.value = read()));

export const linkTo = (...parts: string[]): string => `#/${parts.join('/')}`;

export const goTo = (...parts: string[]): void => void (location.hash = linkTo(...parts));
