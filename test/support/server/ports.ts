import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** Listens on a loopback port until it is released. */
export async function holdPort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  return { port: (holder.address() as AddressInfo).port, release: () => once(holder.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await holdPort();
  await release();
  return port;
}
