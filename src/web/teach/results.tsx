import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, inWords, must, type Schemas } from '../common/api.js';
import { useAction, useWhileVisible } from '../common/hooks.js';
import { bold, markedUp, worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { scoreIn, wholePercent } from '../common/words.js';
import { ClassCharts } from '../games/class-charts.js';
import { pagesOf } from '../games/registry.js';
import { AssignmentForm } from './assignment-form.js';
import { goTo } from './place.js';
import { Risky } from './risky.js';

interface Props {
  work: Schemas['Assignment'];
  games: Schemas['Game'][];
  onChange: () => void;
}

export function Results({ work, games, onChange }: Props): JSX.Element {
  const { id, classId, title, rules, showTheory: theory } = work;
  const game = games.find((each) => each.id === work.game)!;
  const params = { path: { id } };
  const [snapshot, setSnapshot] = useState<Schemas['Snapshot']>();
  const [lost, setLost] = useState<string>();
  const toggle = useRef<HTMLButtonElement>(null);
  const [editing, setEditing] = useState(false);

  useWhileVisible(
    async (signal) => {
      try {
        for await (const next of api.followAssignment(id, { signal })) setSnapshot(next);
      } catch (error) {
        setLost(inWords(error));
      }
    },
    [id],
  );

  const change = (body: Schemas['AssignmentChange']): Promise<void> =>
    must(api.PATCH('/v1/assignments/{id}', { params, body })).then(onChange);
  const reveal = useAction(() => change({ showTheory: !theory }));
  const download = useAction(async () => {
    const file = await must(
      api.GET('/v1/assignments/{id}/results', { params, headers: { accept: 'text/csv' }, parseAs: 'blob' }),
    );
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: `${title}.csv` }).click();
  });

  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <Title as="h2">
            {title} {work.stage !== 'open' && <span class="badge">{worded(`teach.stage.${work.stage}`)}</span>}
          </Title>
          <div class="row">
            <button class="quiet" ref={toggle} aria-expanded={editing} onClick={() => setEditing(!editing)}>
              {worded('teach.change')}
            </button>
            <Risky
              deed="delete-assignment"
              act={() =>
                must(api.DELETE('/v1/assignments/{id}', { params }))
                  .then(onChange)
                  .then(() => goTo(classId, 'assignments'))
              }
            />
          </div>
        </div>
        <p class="hint">{pagesOf(game.id).rulesInWords(rules)}</p>
        {snapshot && <Progress results={snapshot.results} />}
        {editing && (
          <AssignmentForm
            games={games}
            work={work}
            submit={worded('teach.form.save')}
            save={(terms) =>
              change(terms).then(() => {
                setEditing(false);
                toggle.current?.focus();
              })
            }
          />
        )}
        <Refusal text={lost} />
        {snapshot && <ClassCharts work={work} summary={snapshot.summary} />}
        {pagesOf(game.id).ClassCharts && (
          <div class="row">
            <button class="primary" onClick={() => reveal.run()}>
              {theory ? worded('teach.theory.hide') : worded('teach.theory.reveal')}
            </button>
            <span class="hint">{theory ? worded('teach.theory.shown') : worded('teach.theory.hidden')}</span>
          </div>
        )}
        <Refusal text={reveal.refusal} />
      </section>
      <section class="card stack">
        <div class="row spread">
          <h2>{worded('teach.results.title')}</h2>
          <button onClick={() => download.run()}>{worded('teach.results.download')}</button>
        </div>
        <Refusal text={download.refusal} />
        {snapshot && <Rows game={game} results={snapshot.results} />}
      </section>
    </>
  );
}

/** The whole class at a glance, with no names, for the projector. */
function Progress({ results }: { results: Schemas['MemberResult'][] }): JSX.Element {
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

function Rows({ game, results }: { game: Schemas['Game']; results: Schemas['MemberResult'][] }): JSX.Element {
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
        </tr>
        {results.map(({ playerId, name, status, attempts, best, average, latest, accuracy }) => (
          <tr key={playerId}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <span class={`badge ${status}`}>{worded(`teach.status.${status}`)}</span>
            </td>
            <td class="number">{attempts}</td>
            {[best, average, latest].map((score) => (
              <td class="number">{score === null ? '–' : scoreIn(game, score)}</td>
            ))}
            {hasAccuracy && (
              <td class="number">
                {accuracy === null ? '–' : worded('teach.results.percent', { percent: wholePercent(accuracy) })}
              </td>
            )}
          </tr>
        ))}
      </table>
    </div>
  );
}
