// Runs the parts that are named, or all of them. A part is a file in `parts` whose default export yields figures.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { type Figure, lineOf, misses } from './support/figures.js';
import { stopServers } from './support/servers.js';

const parts = readdirSync(new URL('parts', import.meta.url)).map((file) => parse(file).name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${parts.join(', ')}`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'oddsbox-bench-'));
process.env.TEST_FOLDER = folder;
process.on('exit', () => rmSync(folder, { recursive: true }));
process.on('SIGINT', () => void stopServers().then(() => process.exit(130)));

console.log(`Node.js ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : parts) {
  console.log(`\n${name} (load average ${loadavg()[0]!.toFixed(1)})`);
  const part: { default: () => AsyncIterable<Figure> } = await import(`./parts/${name}.js`);
  try {
    for await (const figure of part.default()) {
      console.log(lineOf(figure));
      if (misses(figure)) process.exitCode = 1;
    }
  } finally {
    await stopServers();
  }
}
