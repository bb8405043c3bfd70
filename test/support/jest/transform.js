// Jest's TypeScript transform. It checks no types: `npm run typecheck` does.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const tsconfigRaw = readFileSync(new URL('../../../tsconfig.json', import.meta.url), 'utf8');

// In Jest's sandbox each read of a global is slow, which tells in the coach's inner loops.
const banner = 'const { Array, JSON, Map, Math, Number, Object, Set } = globalThis;';

export default {
  process: (source, sourcefile) =>
    transformSync(source, { sourcefile, tsconfigRaw, banner, loader: 'ts', target: 'node20', sourcemap: true }),
};
