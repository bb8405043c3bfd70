import { Agent, get } from 'node:http';
import { atOnce } from './client.js';

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

/** Asks `count` times, twenty at once on kept connections, and returns the statuses that came back. */
export async function hammer(
  { url }: { url: string },
  count: number,
  headersOf: (index: number) => Record<string, string>,
) {
  const agent = new Agent({ keepAlive: true });
  const statuses = new Set<number | undefined>();
  await atOnce(20, async (first) => {
    for (let index = first; index < count; index += 20)
      await new Promise((resolve, reject) =>
        get(`${url}/v1/players/me`, { agent, headers: headersOf(index) }, (response) => {
          statuses.add(response.statusCode);
          response.resume().on('end', resolve);
        }).on('error', reject),
      );
  });
  agent.destroy();
  return [...statuses];
}
