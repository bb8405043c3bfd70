export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const sortAscending = (values: readonly number[]): number[] => [...values].sort((a, b) => a - b);

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export const findFirstRepeat = (values: readonly number[]): number | undefined =>
  values.find((value, index) => values.indexOf(value) < index);

export const countOccurrences = (value: number, values: readonly number[]): number =>
  values.filter((other) => other === value).length;
