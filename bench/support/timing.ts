import { median } from 'simple-statistics';

export async function millisecondsOf(act: () => unknown) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** The median of as many measurements, one after another, as fit in the time. */
export async function medianOver(milliseconds: number, measure: () => Promise<number>) {
  const values = [];
  for (const end = performance.now() + milliseconds; performance.now() < end;) values.push(await measure());
  return median(values);
}

/**
 * Measures each contender once a round, after a round of warming up. The order flips every round, so that a machine
 * that drifts favours nobody.
 */
export async function alternate<Name extends string, Value>(
  rounds: number,
  contenders: Record<Name, () => Promise<Value>>,
) {
  const names = Object.keys(contenders) as Name[];
  const values = Object.fromEntries(names.map((name) => [name, [] as Value[]])) as Record<Name, Value[]>;
  for (let round = 0; round <= rounds; round++) {
    for (const name of names.reverse()) {
      const value = await contenders[name]();
      if (round > 0) values[name].push(value);
    }
  }
  return values;
}
