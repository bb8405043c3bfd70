// The speed of moves and their processor time, on both databases, for comparing builds.
import { compareBuilds } from '../support/builds.js';
import { signUp } from '../support/client.js';
import { beginLongGame, flatOut } from '../support/load.js';
import { readProcessorTime } from '../support/processor-time.js';

const PLAYERS = 32;
const ROUND_MS = 2000;

export default () =>
  compareBuilds(
    {
      perSecond: { name: 'Moves', unit: '/s', atLeast: 0.85 },
      processorTime: { name: "Server's time for a move", unit: 'ms' },
    },
    async ({ server }) => {
      const pupils = await Promise.all(Array.from({ length: PLAYERS }, () => signUp(server)));
      return async () => {
        const players = await Promise.all(pupils.map(beginLongGame));
        const before = readProcessorTime(server.child.pid!);
        const { perSecond, moves } = await flatOut(ROUND_MS, players);
        return { perSecond, processorTime: (readProcessorTime(server.child.pid!) - before) / moves };
      };
    },
  );
