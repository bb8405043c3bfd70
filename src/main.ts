#!/usr/bin/env node
import { program } from 'commander';
import { description, version } from './platform/package.js';
import { readSettings } from './platform/settings.js';

// Each command loads its own code, so that --help answers at once.
program
  .name('oddsbox')
  .description(description)
  .version(version)
  .option('--lan', 'let other devices on the local network connect')
  .addHelpText(
    'after',
    '\nSettings are environment variables, such as PORT, DATA_DIR and DATABASE_URL: see docs/running.md.',
  )
  .action(async ({ lan }: { lan?: boolean }) => {
    const settings = readSettings(lan ? { ...process.env, HOST: '0.0.0.0' } : process.env);
    await (await import('./serve.js')).serve(settings);
  });

try {
  await program.parseAsync();
} catch (error) {
  const { message, stack } = error as Error;
  console.error(`oddsbox: ${process.env.LOG_LEVEL === 'debug' ? stack : message}`);
  process.exit(1);
}
