import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { ignoreNotFound, type Schemas } from '../common/api.js';
import { siteOrigins } from '../common/page-config.js';
import { useLoad } from '../common/hooks.js';
import { lazy } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { Refusal, WaitingTitle } from '../common/parts.js';
import { readAssignment } from '../common/reads.js';
import { formatList, paragraph } from '../common/words.js';
import { getGamePages } from '../games/registry.js';
import type { Field, Fields } from './fields.js';
import { leadNewcomer } from './first-visit.js';
import { toOfferedGame } from './next-game.js';
import { isMatch, readLastAttempt, findSession, readUnfinishedSessions } from './own-sessions.js';
import { readAddress } from './place.js';
import { setQueryParams } from './query-params.js';
import { Room, type Opening } from './room.js';
import { Table } from './table.js';
import { openView } from './views.js';
import { isUnfinished, whichGame } from './which-game.js';

const EnterCode = lazy(async () => (await import('./lazy-views.js')).EnterCode);
const PupilPath = lazy(async () => (await import('./path/pupil-path.js')).PupilPath);

interface Props {
  games: Schemas['Game'][];
  classes: Schemas['Class'][];
  /** Whether the player has yet to go anywhere else on this page. */
  arriving: boolean;
}

/** Opens the game that belongs here, or says why it cannot. */
export function Game({ games, classes, arriving }: Props): JSX.Element {
  const { data, refusal } = useLoad(() => openGame(games, me.value!.id, arriving), []);
  if (data === 'outside-class') {
    const advice = siteOrigins ? t('play.enter-code-first-on-site') : t('play.enter-code-first');
    return (
      <>
        <WaitingTitle hasFailed />
        <Refusal text={paragraph(t('play.no-assignment'), advice)} />
        <EnterCode heading="h2" />
      </>
    );
  }
  if (data?.assignment) return <PupilPath {...data} assignment={data.assignment} games={games} classes={classes} />;
  if (data) return <Room {...data} games={games} classes={classes} />;
  return (
    <>
      <WaitingTitle hasFailed={Boolean(refusal)} />
      <Refusal text={refusal} />
    </>
  );
}

/** Asks the server all that `whichGame` needs, and loads its answer. */
export async function openGame(
  games: Schemas['Game'][],
  playerId: string,
  arriving: boolean,
): Promise<Opening | 'outside-class'> {
  leadNewcomer(games[0]!);
  const address = readAddress(playerId, arriving);
  const [unfinished, namedSession, namedAssignment] = await Promise.all([
    readUnfinishedSessions(),
    findSession(address.session ?? (typeof address.frame === 'object' ? address.frame.own : undefined)),
    findAssignment(address.assignment),
  ]);
  const match = namedSession && isMatch(namedSession) ? namedSession : undefined;
  if (match) {
    setQueryParams({ session: (address.session = undefined) });
    openView({ view: 'match', match: match.id, tournament: match.tournamentId ?? undefined });
  }
  const sessions = [
    ...unfinished,
    ...(namedAssignment ? await readLastAttempt(namedAssignment.id) : []),
    ...(namedSession && !match ? [namedSession] : []),
  ];
  const { game, session, choice, faults } = whichGame(playerId, address, {
    games: games.map(toOfferedGame),
    assignment: namedAssignment,
    sessions,
  });
  if (address.assignment && !namedAssignment && session?.assignmentId !== address.assignment) return 'outside-class';
  const [table, assignment] = await Promise.all([
    session ? Table.resume(session) : new Table(),
    session && session.assignmentId !== namedAssignment?.id ? findAssignment(session.assignmentId) : namedAssignment,
    getGamePages(game.id).Board.preload(),
    (namedAssignment?.realDice || choice.realDice) && getGamePages(game.id).preloadRealDice?.(),
    (namedAssignment ?? session?.assignmentId) && PupilPath.preload(),
  ]);
  return {
    game,
    assignment,
    table,
    choice,
    complaint: paragraph(...faults.map((field) => describeAddressFault(field, address, game))),
    hasOthers: sessions.some((other) => other.id !== session?.id && isUnfinished(other, playerId)),
  };
}

const findAssignment = async (id?: string | null): Promise<Schemas['Assignment'] | undefined> =>
  id ? readAssignment(id).catch(ignoreNotFound) : undefined;

function describeAddressFault(field: Field, address: Fields, { name: game, presets, seats }: Schemas['Game']): string {
  const wanted = address[field]!;
  if (field === 'session') return t('play.no-session');
  if (field === 'game') return t('play.no-game', { wanted });
  if (field === 'players') return t('play.players-range', seats);
  if (field === 'rules') return t('play.no-rules', { game, rules: wanted });
  return t('play.no-version', { game, preset: wanted, presets: formatList(presets.map(({ id }) => id)) });
}
