// The whole build. It checks no types: `npm run typecheck` does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';

async function runInOrder(...commands) {
  for (const command of commands) {
    const [status] = await once(spawn(process.execPath, command.split(' '), { stdio: 'inherit' }), 'exit');
    if (status !== 0) throw new Error(`The build failed at: ${command}`);
  }
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([runInOrder('scripts/generate-prisma.js'), runInOrder('scripts/generate-messages.js')]);
await Promise.all([runInOrder('node_modules/@nestjs/cli/bin/nest.js build'), runInOrder('scripts/build-web.js')]);
await runInOrder('scripts/generate-client.js', 'node_modules/typescript/bin/tsc -p src/client --noCheck');
