// Makes a new database, in a process of its own: one that has done so keeps over 100 MB for good.
import { Engine } from './engine.js';

// The next start would clear the folder from under an orphan.
process.on('disconnect', () => process.exit(1));

try {
  await (await new Engine(process.argv[2]!).started()).close();
  process.exit(0);
} catch (error) {
  process.send!((error as Error).message, () => process.exit(1));
}
