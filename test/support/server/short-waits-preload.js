import { Server } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { env } from 'node:process';
import timers from 'node:timers/promises';

const { setTimeout: sleep } = timers;
const shortened = (env.TEST_SHORT_PAUSES ?? '').split(',').map(Number);
timers.setTimeout = (ms, ...rest) => sleep(shortened.includes(ms) ? 200 : ms, ...rest);
syncBuiltinESMExports();

if (env.TEST_SHORT_REQUEST_TIMEOUT) {
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    Object.assign(this, { requestTimeout: 2000, headersTimeout: 2000, connectionsCheckingInterval: 100 });
    return listen.apply(this, args);
  };
}
