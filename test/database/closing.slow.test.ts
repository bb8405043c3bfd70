import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';

test('a late query does not open the embedded database again once it is closed', async () => {
  const built = pathToFileURL('dist/platform/database');
  const script = join(scratchFolder(), 'late.mjs');
  writeFileSync(
    script,
    `import { withClient } from '${built}/connections.js';
    import { openEmbedded } from '${built}/embedded/embedded.js';
    const postgres = await openEmbedded(process.argv[2]);
    await postgres.close();
    console.log(await withClient(postgres, async () => 'open').catch(({ message }) => message));
    process.exit();`,
  );
  const { stdout } = spawnSync(process.execPath, [script, await embeddedFolder()], { encoding: 'utf8' });
  expect(stdout).toBe('The embedded database has stopped: it was closed\n');
});
