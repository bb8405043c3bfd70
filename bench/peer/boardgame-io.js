// The peer: boardgame.io on bgio-postgres, playing by Oddsbox's own rules code, with the settings that suit it best.
import { PostgresStore } from 'bgio-postgres';
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { shutTheBox } from '../../dist/domain/games/shut-the-box/index.js';

const game = {
  name: shutTheBox.id,
  disableUndo: true,
  setup(_context, overrides) {
    const rules = { ...shutTheBox.presets[0].rules, ...overrides };
    return { rules, state: shutTheBox.start(rules, 1) };
  },
  moves: {
    play({ G: { rules, state }, random }, move) {
      const step = shutTheBox.play(rules, state, move, (_label, sides) => random.Die(sides) - 1);
      return step.ok ? { rules, state: step.value.state } : INVALID_MOVE;
    },
  },
  endIf: ({ G }) => shutTheBox.ending(G.rules, G.state) ?? undefined,
  playerView: ({ G: { rules, state } }) => ({
    state: shutTheBox.view(rules, state),
    legalMoves: shutTheBox.legalMoves(rules, state),
  }),
};

/** The peer answers a move before it writes it, so only its store knows what is committed. */
class CountingStore extends PostgresStore {
  commits = 0;
  writing = new Set();

  async setState(...args) {
    const write = super.setState(...args);
    this.writing.add(write);
    await write;
    this.writing.delete(write);
    this.commits++;
  }
}

const db = new CountingStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const server = Server({ games: [game], db, origins: [] });
server.router.get('/commits', async (context) => {
  await Promise.all(db.writing);
  context.body = { commits: db.commits };
});
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
