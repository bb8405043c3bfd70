import { request } from 'undici';

export type Client = ReturnType<typeof client>;

/** A caller on kept connections. A refusal throws, so that it is never timed as a success. */
function client(url: string, token?: string) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };

  async function send(method: string, path: string, body?: object) {
    const response = await request(url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${method} ${path} gave ${response.statusCode}: ${text}`);
    return JSON.parse(text);
  }

  return { get: (path: string) => send('GET', path), post: (path: string, body = {}) => send('POST', path, body) };
}

export const signUp = async ({ url }: { url: string }) => client(url, (await client(url).post('/v1/players')).token);

/** A new session, whose `move` plays the first legal move. */
export async function begin(player: Client, setUp: object) {
  let session = await player.post('/v1/sessions', setUp);
  const path = `/v1/sessions/${session.id}`;
  return {
    path,
    isOver: () => session.status === 'finished',
    async move() {
      ({ session } = await player.post(`${path}/moves`, session.legalMoves[0]));
    },
  };
}
