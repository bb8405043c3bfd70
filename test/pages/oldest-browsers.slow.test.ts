import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { transform } from 'esbuild';

const { ESBUILD_OPTIONS } = await import(String(new URL('../../scripts/oldest-browsers.js', import.meta.url)));

// Each came after Safari 15.4 or Chrome 103, by MDN's tables.
const TOO_NEW = {
  'dist/web/new.js': [
    'list.toSorted();',
    'list.with(0, 1);',
    'Object.groupBy(list, String);',
    'Promise.withResolvers();',
    'AbortSignal.timeout(1);',
    'URL.canParse(text);',
    'price.toLocaleString("en", { trailingZeroDisplay: "stripIfInteger" });',
  ],
  'dist/web/new.css': [
    'p { width: 5cqi }',
    'p { font-size: clamp(1rem, 5cqi, 2rem) }',
    'p { --size: 5cqi }',
    'p:has(b) { top: 0 }',
    '@container (min-width: 1rem) { p { top: 0 } }',
    'p { translate: 0 1px }',
    'p { color: color-mix(in srgb, red, blue) }',
  ],
  'src/web/start.ts': ['document.forms[0]!.requestSubmit();', 'document.body.checkVisibility();'],
};

test.each(Object.entries(TOO_NEW))('the linter refuses what is too new in %s', (file, lines) => {
  const config = file.startsWith('dist') ? 'eslint.browsers.config.js' : 'eslint.config.js';
  const { stdout } = spawnSync(
    process.execPath,
    ['node_modules/eslint/bin/eslint.js', '--config', config, '--format=json', '--stdin', '--stdin-filename', file],
    { input: lines.join('\n'), encoding: 'utf8' },
  );
  const refused = JSON.parse(stdout)[0].messages.map(({ line }: { line: number }) => lines[line - 1]);
  expect([...new Set(refused)]).toEqual(lines);
});

test.each(['/(?<=a)b/', '/(?<!a)b/', '/[a--b]/v'])('the build refuses %s', async (pattern) => {
  await expect(transform(`${pattern}.test(text)`, { ...ESBUILD_OPTIONS, logLevel: 'silent' })).rejects.toThrow(
    'not available in the configured target',
  );
});
