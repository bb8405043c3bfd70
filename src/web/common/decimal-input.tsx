import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './messages.js';
import { asTyped, numberIn } from './typed-numbers.js';

interface Props {
  initial?: number;
  /** Is given nothing while the field is blank or holds no number. */
  onChange?: (value: number | undefined) => void;
  name?: string;
  placeholder?: string;
  required?: boolean;
  disabled?: boolean;
}

/** With `type="number"`, a browser in English drops a decimal comma, and so makes 15 of 1,5. */
export function DecimalInput({ initial, onChange, ...attributes }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const advice = t('page.no-number', { example: 2.5 });
  function read(): number | undefined {
    const { value } = input.current!;
    const number = numberIn(value);
    input.current!.setCustomValidity(value.trim() && isNaN(number) ? advice : '');
    return isNaN(number) ? undefined : number;
  }
  useLayoutEffect(() => void read());
  return (
    <input
      {...attributes}
      ref={input}
      inputMode="decimal"
      autocomplete="off"
      defaultValue={initial === undefined ? '' : asTyped(initial)}
      onInput={() => {
        const number = read();
        onChange?.(number);
      }}
    />
  );
}
