import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { bold, markedUp, worded } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { PupilName, pupilName } from '../../common/pupil-name.js';
import { scoreIn, wholePercent } from '../../common/words.js';
import { Allowance, allowanceInWords } from './allowance.js';
import { download } from './download.js';

type Row = Schemas['MemberResult'];

interface Props {
  work: Schemas['Assignment'];
  game: Schemas['Game'];
  results?: Row[];
}

export function Results({ work, game, results }: Props): JSX.Element {
  const { id, title } = work;
  const [chosenId, choose] = useDraft<string | undefined>(`allowance ${id}`, undefined);
  const chosen = results?.find(({ playerId }) => playerId === chosenId);
  const save = useAction(async () => {
    const file = await must(
      api.GET('/v1/assignments/{id}/results', {
        params: { path: { id } },
        headers: { accept: 'text/csv' },
        parseAs: 'blob',
      }),
    );
    download(file, `${title}.csv`);
  });
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{worded('teach.results.title')}</h2>
        <button onClick={() => save.run()}>{worded('teach.results.download')}</button>
      </div>
      <Refusal text={save.refusal} />
      {results && <Rows game={game} results={results} choose={choose} />}
      {chosen && <Allowance work={work} pupil={chosen} onClose={() => choose(undefined)} />}
    </section>
  );
}

/** An excused pupil who plays all the same is shown like any other. */
const statusOf = ({ excused, status }: Row): Row['status'] | 'excused' =>
  excused && status === 'not-started' ? 'excused' : status;

/** The whole class at a glance, with no names, for the projector. */
export function Progress({ results: all }: { results: Row[] }): JSX.Element {
  const results = all.filter((row) => statusOf(row) !== 'excused');
  const count = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  return (
    <div class="row">
      <progress aria-label={worded('teach.results.finished')} value={count('finished')} max={results.length || 1} />
      <p role="status">
        {markedUp('teach.results.progress', {
          b: bold,
          finished: count('finished'),
          pupils: results.length,
          playing: count('in-progress'),
        })}
      </p>
    </div>
  );
}

function Rows({
  game,
  results,
  choose,
}: {
  game: Schemas['Game'];
  results: Row[];
  choose: (playerId: string) => void;
}): JSX.Element {
  const hasAccuracy = results.some(({ accuracy }) => accuracy !== null);
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={worded('teach.results.each')}>
      <table>
        <tr>
          <th>{worded('teach.results.pupil')}</th>
          <th>{worded('teach.results.status')}</th>
          {[
            worded('teach.results.attempts'),
            worded('teach.results.best'),
            worded('teach.results.average'),
            worded('teach.results.latest'),
            ...(hasAccuracy ? [worded('teach.results.accuracy')] : []),
          ].map((heading) => (
            <th class="number">{heading}</th>
          ))}
          <th>{worded('teach.results.allowance')}</th>
        </tr>
        {results.map((row) => (
          <tr key={row.playerId}>
            <th scope="row">
              <PupilName pupil={row} />
            </th>
            <td>
              <span class={`badge ${statusOf(row)}`}>{worded(`teach.status.${statusOf(row)}`)}</span>
              {row.excused && statusOf(row) !== 'excused' && (
                <span class="badge">{worded('teach.status.excused')}</span>
              )}
            </td>
            <td class="number">{row.attempts}</td>
            {[row.best, row.average, row.latest].map((score) => (
              <td class="number">{score === null ? '–' : scoreIn(game, score)}</td>
            ))}
            {hasAccuracy && (
              <td class="number">
                {row.accuracy === null ? '–' : worded('teach.results.percent', { percent: wholePercent(row.accuracy) })}
              </td>
            )}
            <td>
              {row.allowance && allowanceInWords(row.allowance)}
              <button
                class="quiet"
                aria-label={worded('teach.allowance.adjust-for', { name: pupilName(row) })}
                onClick={() => choose(row.playerId)}
              >
                {worded('teach.allowance.adjust')}
              </button>
            </td>
          </tr>
        ))}
      </table>
    </div>
  );
}
