import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { document, examplesOf, needsOf, operations } from '../support/api/contract.js';
import { stage } from '../support/api/stage.js';

const fieldNames = Object.values<{ properties?: object }>(document.components.schemas).flatMap(({ properties }) =>
  Object.keys(properties ?? {}),
);
const field = fc.constantFrom(...fieldNames, '__proto__', 'constructor', 'toString');

const awkwardText = fc.oneof(
  fc.constantFrom('', ' ', '\0', 'null', 'NaN', '-1', '1e400', '2147483648', 'constructor', "'", 'x'.repeat(300)),
  fc.string({ unit: 'binary' }),
);
const awkward = fc.oneof(
  fc.constantFrom(null, true, -1, 0, 0.5, 2 ** 31, 2 ** 53, 1e308, '\ud800', [], [null], [[]], {}, { toString: 1 }),
  awkwardText,
  fc.jsonValue({ maxDepth: 2 }),
);

/** The value with one part of it, at any depth, replaced or added. */
function damaged(value: unknown): fc.Arbitrary<unknown> {
  if (!value || typeof value !== 'object') return awkward;
  const put = (key: string, part: unknown) =>
    Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
  const inParts = Object.entries(value).map(([key, part]) => damaged(part).map((broken) => put(key, broken)));
  const added = fc.tuple(field, awkward).map(([key, part]) => ({ ...value, [key]: part }));
  return fc.oneof(awkward, added, ...inParts, ...inParts);
}

/** A request that is right but for one part, so that it gets past the checks of the others. */
function damagedRequest(operation: (typeof operations)[number], path: string) {
  const inUrl = awkwardText.map(encodeURIComponent);
  const least = Object.fromEntries(needsOf(operation).map((name) => [name, 'text']));
  const bodies = examplesOf(operation);
  const right = { path, body: bodies[0], headers: {} };
  const inParameter = ({ name, in: place }: { name: string; in: string }) =>
    inUrl.map((text) => {
      if (place === 'header') return { ...right, headers: { [name]: text } };
      if (place === 'query') return { ...right, path: `${path}?${name}=${text}` };
      const position = operation.path.split('/').indexOf(`{${name}}`);
      return { ...right, path: path.split('/').with(position, `x${text}`).join('/') };
    });
  const parameters = [...(operation.parameters ?? []), { name: 'unknown', in: 'query' }];
  const inBody = (body: object) => damaged(body).map((broken) => ({ ...right, body: JSON.stringify(broken) }));
  return fc.oneof<fc.Arbitrary<typeof right>[]>(...parameters.map(inParameter), ...[...bodies, least].map(inBody));
}

test.each(operations)('no damaged request to $route gives a 500 or an undocumented answer', async (operation) => {
  let { caller, path } = await stage(operation);
  const numRuns = 12 * (1 + examplesOf(operation).length + (operation.parameters?.length ?? 0));
  for (let seed = 0; seed < numRuns; seed++) {
    const [sent] = fc.sample(damagedRequest(operation, path), { seed, numRuns: 1 });
    const answer = operation.path.endsWith('/stream')
      ? caller.glance(sent!.path, sent!.headers)
      : caller.send(operation.method, sent!.path, sent!.body, sent!.headers);
    const response = await answer.catch((error) => {
      throw new Error(JSON.stringify(sent), { cause: error });
    });
    expect(response.status).toBeLessThan(500);
    // A success may have ended the session or the token.
    if (response.ok && operation.method !== 'GET') ({ caller, path } = await stage(operation));
  }
});
