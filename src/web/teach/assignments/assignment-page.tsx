import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, inWords, must, type Schemas } from '../../common/api.js';
import { useAction, useFollowed, useWhileVisible } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { Refusal, Title } from '../../common/parts.js';
import { readAssignment, useGames } from '../../common/reads.js';
import { ClassCharts } from '../../games/class-charts.js';
import { pagesOf } from '../../games/registry.js';
import { goTo, linkTo } from '../place.js';
import { Risky } from '../risky.js';
import { Change, useChanging } from './change.js';
import { previewLink } from './preview.js';
import { Progress, Results } from './results.js';
import { Terms } from './terms.js';

export function AssignmentPage({ id, onChange }: { id: string; onChange: () => void }): JSX.Element {
  const games = useGames();
  const { data: work, refusal, gone, reload } = useFollowed(() => readAssignment(id), [id]);
  function changed(): void {
    reload();
    onChange();
  }
  return (
    <>
      <Refusal text={gone ? worded('teach.assignments.gone') : (refusal ?? games.refusal)} />
      {work && !gone && games.data && <Assignment work={work} games={games.data} onChange={changed} />}
    </>
  );
}

interface Props {
  work: Schemas['Assignment'];
  games: Schemas['Game'][];
  onChange: () => void;
}

function Assignment({ work, games, onChange }: Props): JSX.Element {
  const { id, classId, title, rules, showTheory: theory } = work;
  const game = games.find((each) => each.id === work.game)!;
  const params = { path: { id } };
  const { snapshot, lost } = useSnapshot(work);
  const changing = useChanging(id);
  const toggle = useRef<HTMLButtonElement>(null);
  const reveal = useAction(() =>
    must(api.PATCH('/v1/assignments/{id}', { params, body: { showTheory: !theory } })).then(onChange),
  );
  async function remove(): Promise<void> {
    await must(api.DELETE('/v1/assignments/{id}', { params }));
    goTo(classId, 'assignments');
    onChange();
  }
  function saved(): void {
    changing.stop();
    toggle.current?.focus();
  }

  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <Title as="h2">
            {title} {work.stage !== 'open' && <span class="badge">{worded(`teach.stage.${work.stage}`)}</span>}
          </Title>
          <div class="row">
            <a href={previewLink(work)} target="_blank">
              {worded('teach.preview')}
            </a>
            <a href={linkTo(classId, 'assignments', 'copy', id)}>{worded('teach.copy.one')}</a>
            <button
              class="quiet"
              ref={toggle}
              aria-expanded={Boolean(changing.known)}
              onClick={() => (changing.known ? changing.stop() : changing.know(work))}
            >
              {changing.known ? worded('teach.form.discard') : worded('teach.change')}
            </button>
            <Risky deed="delete-assignment" act={remove} />
          </div>
        </div>
        <p class="hint">{pagesOf(game.id).rulesInWords(rules)}</p>
        <Terms work={work} />
        {snapshot && <Progress results={snapshot.results} />}
        {changing.known && <Change id={id} games={games} changing={changing} onChange={onChange} onSaved={saved} />}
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
      <Results work={work} game={game} results={snapshot?.results} />
    </>
  );
}

/** The class's results and summary as they arrive. */
function useSnapshot({ id, game }: Schemas['Assignment']): { snapshot?: Schemas['Snapshot']; lost?: string } {
  const [snapshot, setSnapshot] = useState<Schemas['Snapshot']>();
  const [lost, setLost] = useState<string>();
  useWhileVisible(
    async (signal) => {
      setLost(undefined);
      try {
        for await (const next of api.followAssignment(id, { signal })) setSnapshot(next);
      } catch (error) {
        setLost(inWords(error));
      }
    },
    [id],
  );
  // After a change of game, one of the two hears of it before the other.
  return { snapshot: snapshot?.summary.game === game ? snapshot : undefined, lost };
}
