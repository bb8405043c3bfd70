import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bounds } from '../../domain/limits.js';
import { t } from './messages.js';
import { parseNumber } from './typed-numbers.js';

interface Props {
  /** The text as it is typed. `parseNumber` reads it. */
  value: string;
  onInput: (text: string) => void;
  bounds: Bounds;
  name?: string;
  required?: boolean;
}

function describeProblem(text: string, [least, most]: Bounds): string {
  if (!text.trim()) return '';
  const number = parseNumber(text);
  if (isNaN(number)) return t('page.no-number', { example: 2.5 });
  return number < least || number > most ? t('page.out-of-range', { least, most }) : '';
}

/** With `type="number"`, a browser in English drops a decimal comma, and so makes 15 of 1,5. */
export function DecimalInput({ onInput, bounds, ...attributes }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const problem = describeProblem(attributes.value, bounds);
  useLayoutEffect(() => input.current!.setCustomValidity(problem), [problem]);
  return (
    <input
      {...attributes}
      ref={input}
      inputMode="decimal"
      autocomplete="off"
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
