// Jest's TypeScript transform. It checks no types: `npm run typecheck` does.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const tsconfigRaw = readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8');

export default {
  process: (source, sourcefile) =>
    transformSync(source, { sourcefile, tsconfigRaw, loader: 'ts', target: 'node20', sourcemap: true }),
};
