// Makes a new database, in a process of its own: that takes over 100 MB of memory, which the server would never get back.
import { Engine } from './engine.js';

// Stop if the parent dies. Otherwise the next start would delete the folder while this process was still writing to it.
process.on('disconnect', () => process.exit(1));

try {
  await (await new Engine(process.argv[2]!).waitForStart()).close();
  process.exit(0);
} catch (error) {
  process.send!((error as Error).message, () => process.exit(1));
}
