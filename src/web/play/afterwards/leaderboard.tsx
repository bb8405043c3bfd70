import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me } from '../../common/account.js';
import { api, must, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { language, markedUp, worded } from '../../common/messages.js';
import { Field, Refusal } from '../../common/parts.js';
import { numberedName } from '../../common/pupil-name.js';
import { scoreIn } from '../../common/words.js';
import { boardEntered } from '../board-entered.js';

const TOP = 10;

/** The top of a board, and then the player's own row if that is further down. */
async function rowsOf(
  { game, preset, assignmentId: id }: Schemas['Session'],
  among: string,
  metric: 'best' | 'wins',
): Promise<Schemas['Standing'][]> {
  if (id) {
    const { items } = await must(
      api.GET('/v1/assignments/{id}/leaderboard', { params: { path: { id }, query: { limit: 100 } } }),
    );
    return items.filter(({ playerId }, place) => place < TOP || playerId === me.value?.id);
  }
  const path = { game, preset };
  const query = { metric, ...(among === 'all' || among === 'day' ? ({ period: among } as const) : { classId: among }) };
  const [{ items }, { entry }] = await Promise.all([
    must(api.GET('/v1/leaderboards/{game}/{preset}', { params: { path, query: { ...query, limit: TOP } } })),
    must(api.GET('/v1/leaderboards/{game}/{preset}/me', { params: { path, query } })),
  ]);
  return entry && !items.some(({ playerId }) => playerId === entry.playerId) ? [...items, entry] : items;
}

interface Props {
  game: Schemas['Game'];
  session: Schemas['Session'];
  classes: Schemas['Class'][];
}

export function Leaderboard({ game, session, classes }: Props): JSX.Element {
  const [among, setAmong] = useState('all');
  const entered = session.assignmentId ? 'best' : boardEntered(session, game);
  const metric = entered ?? 'best';
  const { data: rows, refusal } = useLoad(() => rowsOf(session, among, metric), [session.id, among]);
  return (
    <section class="card stack">
      <h2>{session.assignmentId ? worded('play.leaders.class-title') : worded('play.leaders.title')}</h2>
      {!entered && <p class="hint">{worded('play.leaders.not-entered')}</p>}
      {!session.assignmentId && (
        <Field label={worded('play.leaders.show')}>
          <select value={among} onChange={({ currentTarget }) => setAmong(currentTarget.value)}>
            <option value="all">{worded('play.leaders.ever')}</option>
            <option value="day">{worded('play.leaders.today')}</option>
            {classes.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </Field>
      )}
      <Refusal text={refusal} />
      {rows?.length === 0 && <p>{worded('play.leaders.empty')}</p>}
      {Boolean(rows?.length) && (
        <table>
          <tr>
            <th>{worded('play.leaders.rank')}</th>
            <th>{worded('play.leaders.player')}</th>
            <th class="number">{worded(`play.leaders.${metric}`)}</th>
          </tr>
          {rows!.map(({ rank, playerId, name, namesake, value }) => (
            <tr key={playerId} class={playerId === me.value?.id ? 'mine' : ''}>
              <td>{rank}</td>
              <td class="who">
                {playerId === me.value?.id ? (
                  markedUp('play.leaders.you', { name: <bdi>{numberedName({ name, namesake })}</bdi> })
                ) : (
                  <bdi>{numberedName({ name, namesake })}</bdi>
                )}
              </td>
              <td class="number">{metric === 'wins' ? value.toLocaleString(language()) : scoreIn(game, value)}</td>
            </tr>
          ))}
        </table>
      )}
    </section>
  );
}
