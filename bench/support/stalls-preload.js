// Loaded into a server. Each SIGUSR2 prints the longest that the event loop was held since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  process.on('SIGUSR2', () => {
    console.error(delays.max / 1e6);
    delays.reset();
  });
}
