import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { api, type Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { readAssignment } from '../common/reads.js';
import { listed, paragraph } from '../common/words.js';
import { pagesOf } from '../games/registry.js';
import { asked, noteInAddress } from './asked.js';
import { framed } from './host.js';
import { choiceOf, suits, type Choice } from './next-game.js';
import { Room } from './room.js';
import { Table } from './table.js';

interface Props {
  games: Schemas['Game'][];
  classes: Schemas['Class'][];
}

/** Finds the game that the address means, and any session of it to carry on. */
export function Game({ games, classes }: Props): JSX.Element {
  const { data, refusal } = useLoad(async () => {
    const id = asked('assignment');
    const work = id ? await readAssignment(id) : undefined;
    const session = await sessionToResume(work, games[0]!.id);
    const wanted = session?.game ?? work?.game ?? asked('game');
    const game = games.find(({ id }) => id === wanted) ?? games[0]!;
    const { choice, complaints } = choiceAsked(game);
    if (wanted && wanted !== game.id) complaints.push(worded('play.no-game', { wanted }));
    noteInAddress({ game: game.id });
    const [table] = await Promise.all([
      session ? Table.resume(session) : new Table(),
      pagesOf(game.id).Board.preload(),
    ]);
    return {
      game,
      work,
      table,
      choice: session ? choiceOf(session, me.value!) : choice,
      complaints: session || work ? [] : complaints,
    };
  }, []);

  if (!data) {
    return (
      <>
        <h1 class="waiting">{refusal ? worded('play.cannot-open') : worded('page.getting-ready')}</h1>
        <Refusal text={refusal && paragraph(refusal, worded('play.enter-code-first'))} />
      </>
    );
  }
  return (
    <>
      <Refusal text={data.complaints.join(' ')} />
      <Room {...data} games={games} classes={classes} />
    </>
  );
}

async function sessionToResume(
  work: Schemas['Assignment'] | undefined,
  usualGame: Schemas['Game']['id'],
): Promise<Schemas['Session'] | undefined> {
  const id = asked('session') ?? work?.activeSessionId;
  if (id) return (await api.GET('/v1/sessions/{id}', { params: { path: { id } } })).data;
  if (work || !framed) return undefined;
  // A host's reload resets its frame's address, so the server is asked instead.
  const game = (asked('game') ?? usualGame) as typeof usualGame;
  const { data } = await api.GET('/v1/sessions', { params: { query: { game } } });
  const latest = data?.items.find(
    ({ preset, assignmentId }) => !assignmentId && preset === (asked('preset') ?? preset),
  );
  return latest?.result ? undefined : latest;
}

function choiceAsked(game: Schemas['Game']): { choice: Choice; complaints: string[] } {
  const complaints = [];
  const { min, max } = game.seats;
  const usual = Math.max(2, min);
  let [preset, players] = [asked('preset') ?? game.defaultPreset, Number(asked('players') ?? usual)];
  if (!game.presets.some(({ id }) => id === preset)) {
    complaints.push(
      worded('play.no-version', { game: game.name, preset, presets: listed(game.presets.map(({ id }) => id)) }),
    );
    preset = game.defaultPreset;
  }
  if (!suits(game, players)) {
    complaints.push(worded('play.players-range', { min, max }));
    players = usual;
  }
  return { choice: { preset, company: String(players), practice: false }, complaints };
}
