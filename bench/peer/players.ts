import { on } from 'node:events';
import { WebSocket } from 'undici';
import { client } from '../support/client.js';
import type { Player } from '../support/load.js';

export async function floorPlayer(url: string): Promise<Player> {
  const caller = client(url);
  const { id } = await caller.post('/games');
  return { move: () => caller.post(`/games/${id}/moves`, { seat: 0, type: 'roll', diceCount: 2 }) };
}

/** Takes the seat of a new match, and plays its first legal move as soon as the last is broadcast. */
export async function peerPlayer(url: string, { game, rules }: { game: string; rules: object }): Promise<Player> {
  const lobby = client(url);
  const { matchID } = await lobby.post(`/games/${game}/create`, { numPlayers: 1, setupData: rules });
  const seat = await lobby.post(`/games/${game}/${matchID}/join`, { playerName: 'Pupil' });
  const { playerID, playerCredentials: credentials } = seat;

  const socket = await connect(url, game);
  let { state } = await socket.ask('sync', matchID, playerID, credentials, 1);
  return {
    async move() {
      const payload = { type: 'play', args: [state.G.legalMoves[0]], playerID, credentials };
      const next = state._stateID + 1;
      state = await socket.ask('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      if (state._stateID !== next) throw new Error('The peer refused a move');
    },
    leave: socket.close,
  };
}

/** Just enough of Socket.IO, whose own client would take more of the cores that the peer needs. */
async function connect(url: string, namespace: string) {
  const [OPENED, JOIN, EVENT] = ['0', `40/${namespace},`, `42/${namespace},`];
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  // A move that the peer drops gets no answer at all.
  const messages = on(socket, 'message', { signal: AbortSignal.timeout(60_000) });

  async function receive(prefix: string) {
    for (;;) {
      const [{ data }] = (await messages.next()).value;
      if (data === '2') socket.send('3'); // Ping, pong.
      if (data.startsWith(prefix)) return data as string;
    }
  }

  await receive(OPENED);
  socket.send(JOIN);
  await receive(JOIN);
  return {
    async ask(event: string, ...args: unknown[]) {
      socket.send(EVENT + JSON.stringify([event, ...args]));
      const [, , answer] = JSON.parse((await receive(`${EVENT}["${event}"`)).slice(EVENT.length));
      return answer;
    },
    close: () => socket.close(),
  };
}
