import { readFileSync } from 'node:fs';
import { env } from 'node:process';

Date.now = () => Date.parse(readFileSync(env.TEST_CLOCK_FILE, 'utf8'));

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], target),
});
