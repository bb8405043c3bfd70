import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { createRefusal, type Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { withLanguage } from '../common/language.js';
import { t } from '../common/messages.js';
import { TopBar } from '../common/page.js';
import { Refusal, WaitingTitle } from '../common/parts.js';
import { readAssignment, useGames } from '../common/reads.js';
import { queryParam } from './query-params.js';
import { parseChoice } from './choice.js';
import { chooseCompanyInClass, planChosenGame, toOfferedGame } from './next-game.js';
import { findSession } from './own-sessions.js';
import { PreviewPath } from './path/preview-path.js';
import { Room, type Opening } from './room.js';
import { Table } from './table.js';

/** A teacher's try of an assignment, whether or not it is set yet. Nothing leads from it to a pupil's parts. */
export const Preview = (): JSX.Element => (
  <>
    <TopBar home={false}>
      <p class="who">{t('play.preview.banner')}</p>
      <a class="button quiet" href={withLanguage('teach')}>
        {t('play.preview.leave')}
      </a>
    </TopBar>
    <main class="stack play">
      <Previewed />
    </main>
  </>
);

/** The assignment that the address names, or else its game, version and rules. */
export function Previewed(): JSX.Element {
  const teacher = me.value;
  const { data: games, refusal: noGames } = useGames();
  const { data, refusal = noGames } = useLoad(
    async () => teacher && games && openPreview(teacher, games),
    [teacher?.id, !games],
  );
  return (
    <>
      {data?.assignment ? (
        <PreviewPath {...data} assignment={data.assignment} games={games!} classes={[]} />
      ) : data ? (
        <Room {...data} games={games!} classes={[]} />
      ) : (
        <WaitingTitle hasFailed={Boolean(refusal) || teacher === null} />
      )}
      <Refusal text={teacher === null ? t('play.preview.no-teacher') : refusal} />
    </>
  );
}

async function openPreview(teacher: Schemas['Player'], games: Schemas['Game'][]): Promise<Opening> {
  const id = queryParam('assignment');
  const [assignment, session] = await Promise.all([
    id ? readAssignment(id) : undefined,
    findSession(queryParam('session')),
  ]);
  const game = games.find(({ id }) => id === (assignment?.game ?? queryParam('game'))) ?? games[0]!;
  const { preset } = parseChoice(toOfferedGame(game), { preset: queryParam('preset') }).choice;
  const realDice = queryParam('dice') === 'real';
  const choice = {
    preset,
    company: chooseCompanyInClass(game),
    rules: parseRulesParam(game),
    practice: true,
    realDice,
  };
  const table = session ? await Table.resume(session) : new Table();
  // The server must judge rules that are not set yet, before a board is drawn from them.
  if (!assignment) await table.begin(planChosenGame(game, choice, teacher));
  return { game, assignment, table, choice, complaint: '', hasOthers: false };
}

function parseRulesParam({ name: game }: Schemas['Game']): object {
  const rules = queryParam('rules') ?? '{}';
  try {
    return JSON.parse(rules) as object;
  } catch {
    throw createRefusal(t('play.no-rules', { game, rules }));
  }
}
