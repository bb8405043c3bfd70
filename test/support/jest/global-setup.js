import { createJiti } from 'jiti';

export default async function setUp() {
  // Jest's module mapping does not reach this file, so it needs a TypeScript loader of its own.
  const { startSharedServer } = await createJiti(import.meta.url).import('../server/shared-server.ts');
  globalThis.clearUp = await startSharedServer();
}
