import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sum } from '../../src/domain/numbers.js';
import { atOnce, client, ok, pages, signUp, type Client, type Player } from '../support/api/client.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { describeOnPostgres, startTwo, until } from '../support/server/instances.js';
import { TEN_CASES } from '../support/scenarios/play.js';
import { startServer, type Server } from '../support/server/server.js';

const PUPILS = 8;
const ANSWERS_BETWEEN_KILLS = 60;

/** Pupils play game after game while each instance in turn is killed and replaced. */
async function playThroughKills(live: Server[], kills: number) {
  const tally = { answers: 0, cutOff: 0 };
  let pupilsPlay = true;
  let restarting = false;

  /** Sends one request until it is answered, moving to another instance when one dies. */
  async function insist({ token }: Player, path: string, body: object) {
    const key = { 'Idempotency-Key': randomUUID() };
    for (;;) {
      while (!live.length) await until(() => live.length);
      const server = live[tally.answers % live.length]!;
      try {
        const answer = await ok(client(token, server).post(path, body, key));
        tally.answers++;
        return answer;
      } catch (error) {
        if (live.includes(server) || !/^(ECONN|EPIPE)/.test(String(Object(error).code))) throw error;
        tally.cutOff++;
      }
    }
  }

  async function play(pupil: Player, index: number) {
    const games = [];
    while (pupilsPlay) {
      let session = await insist(pupil, '/v1/sessions', TEN_CASES);
      const events = [];
      while (!session.result) {
        const move = session.legalMoves[games.length % session.legalMoves.length];
        const answer = await insist(pupil, `/v1/sessions/${session.id}/moves`, move);
        events.push(...answer.events);
        session = answer.session;
        // Only one pupil plays on during a restart, which leaves the replacement enough of the processor to start.
        if (index > 0) await until(() => !restarting || !pupilsPlay);
      }
      games.push({ session, events });
    }
    return { pupil, games };
  }

  async function killAgainAndAgain() {
    for (let kill = 0; kill < kills; kill++) {
      const due = tally.answers + ANSWERS_BETWEEN_KILLS;
      await until(() => tally.answers >= due);
      const victim = live.shift()!;
      restarting = true;
      await victim.kill();
      live.push(await startServer(victim.settings));
      restarting = false;
    }
  }

  const pupils = await atOnce(PUPILS, () => signUp(undefined, live[0]));
  const [records] = await Promise.all([
    Promise.all(pupils.map(play)),
    killAgainAndAgain().finally(() => (pupilsPlay = false)),
  ]);
  expect(tally.cutOff).toBeGreaterThan(0);
  for (const { pupil, games } of records) await expectStored(client(pupil.token, live[0]), games);
}

type Answer = Awaited<ReturnType<typeof ok>>;

/** What is stored is what the pupil was told, no more and no less, and the bank and boards add up from it. */
async function expectStored(pupil: Client, games: { session: Answer; events: Answer[] }[]) {
  const sessions = (await pages(pupil, '/v1/sessions')).flat();
  expect(sessions.toReversed()).toEqual(games.map(({ session }) => session));
  for (const { session, events } of games)
    expect((await pages(pupil, `/v1/sessions/${session.id}/events`)).flat().slice(1)).toEqual(events);

  const { playerId } = sessions[0].seats[0];
  const winnings = sessions.map(({ result }) => result.scores[0]);
  expect(await ok(pupil.get('/v1/players/me/bank'))).toEqual({ balance: sum(winnings) });
  for (const [metric, value] of Object.entries({ best: Math.max(...winnings), total: sum(winnings) })) {
    const { items } = await ok(pupil.get(`/v1/leaderboards/deal-or-no-deal/ten-cases?metric=${metric}`));
    expect(items).toContainEqual(expect.objectContaining({ playerId, value, games: sessions.length }));
  }
}

describeOnPostgres('kill -9 under load, with two instances', (cluster) => {
  test('every answered move is stored once', async () =>
    playThroughKills(await startTwo({ DATABASE_URL: cluster().url }), 3));
});

test('kill -9 under load, on the embedded database: every answered move is stored once', async () => {
  const DATA_DIR = await embeddedFolder();
  await playThroughKills([await startServer({ DATA_DIR })], 2);
});
