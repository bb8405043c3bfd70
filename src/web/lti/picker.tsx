import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, OddsboxError, type Schemas } from '../common/api.js';
import { useDraft } from '../common/drafts.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { asked } from '../play/asked.js';
import { AssignmentForm } from '../teach/assignments/form.js';
import { UnitShelf } from '../teach/units/shelf.js';
import { Tabs } from './tabs.js';
import { goTo, previewOf } from './views.js';

type Link = Schemas['NewAssignment'];

const submit = (form: HTMLFormElement | null): void => queueMicrotask(() => form?.submit());

/** The form knows its fields by their own names, and not by their place in a list. */
function blameForm(error: unknown): never {
  if (error instanceof OddsboxError)
    for (const fault of error.problem?.errors ?? []) fault.field = fault.field.replace(/^assignments\W0\W+/, '');
  throw error;
}

/** In the platform's dialog, the teacher chooses what to add to the course. */
export function Picker({ ticket, acceptsMany }: Schemas['DeepLinking']): JSX.Element {
  const { data: games, refusal } = useGames();
  const [hidden, hide] = useDraft('link-theory', false);
  const [answer, setAnswer] = useState<Schemas['DeepLinks']>();
  const link = async (assignments: Link[]): Promise<void> =>
    setAnswer(await must(api.POST('/v1/lti/deep-links', { body: { ticket, assignments } })));
  const add = useAction(link);
  const cancel = useAction(() => link([]));
  if (answer) {
    return (
      <form method="post" action={answer.returnUrl} ref={submit}>
        <h1 class="waiting">{worded('launch.pick.returning')}</h1>
        <input type="hidden" name="JWT" value={answer.jwt} />
      </form>
    );
  }

  const addButton = (words: string, links: Link[]): JSX.Element => (
    <button class="primary" aria-busy={add.busy} onClick={() => add.run(links)}>
      {words}
    </button>
  );
  const offer = ({ assignments: parts }: Schemas['ReadyUnit']): JSX.Element | JSX.Element[] =>
    acceptsMany || parts.length === 1
      ? addButton(worded('launch.pick.add-lesson'), parts)
      : parts.map((part) => addButton(worded('launch.pick.add-part', { title: part.title }), [part]));
  const view = asked('view') === 'lessons' ? 'lessons' : 'game';
  return (
    <>
      <div class="row spread">
        <Title>{worded('launch.pick.title')}</Title>
        <button onClick={() => cancel.run()}>{worded('launch.pick.cancel')}</button>
      </div>
      <Tabs
        label={worded('launch.pick.kinds')}
        views={{ game: worded('teach.assignments.set-title'), lessons: worded('teach.units.title') }}
        current={view}
      />
      <Refusal text={cancel.refusal ?? refusal} />
      {view === 'lessons' && (
        <>
          <p class="hint">{worded('launch.pick.about-lessons', { acceptsMany })}</p>
          <UnitShelf draft="link-notes" offer={offer} refused={add.refusal} />
        </>
      )}
      {view === 'game' && games && (
        <section class="card stack">
          <h2>{worded('teach.assignments.set-title')}</h2>
          <label class="check">
            <input type="checkbox" checked={hidden} onChange={() => hide(!hidden)} />
            {worded('launch.pick.hide-theory')}
          </label>
          <AssignmentForm
            games={games}
            draft="link"
            submit={worded('launch.pick.add')}
            save={(terms) => link([{ ...terms, showTheory: !hidden } as Link]).catch(blameForm)}
            preview={(terms) => goTo(previewOf(terms))}
          />
        </section>
      )}
    </>
  );
}
