import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { useLoad, type Loaded } from '../common/hooks.js';
import { t, writer } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { AssignmentCard } from './assignment-card.js';
import { readHomework } from './own-classes.js';

interface Props {
  games: Schemas['Game'][];
}

export function Classes({ classes, ...props }: Props & { classes: Schemas['Class'][] }): JSX.Element {
  const inputs = [classes.map(({ id, archived }) => `${id} ${archived}`).join()];
  const reloadOn = writer.value;
  // Pupils often arrive before the teacher has set anything.
  const current = useLoad(() => readHomework(classes, { archived: false }), inputs, { reloadOn, everyMs: 5000 });
  const past = useLoad(() => readHomework(classes, { archived: true }), inputs, { reloadOn });
  return (
    <>
      <Title>{t('play.class.title')}</Title>
      {classes.length === 0 && <p>{t('play.class.none')}</p>}
      {classes.map((own) => (
        <Assignments key={own.id} own={own} homework={own.archived ? past : current} {...props} />
      ))}
    </>
  );
}

function Assignments({
  own: { id, name, archived },
  homework: { data: all, refusal },
  ...props
}: Props & { own: Schemas['Class']; homework: Loaded<Schemas['Assignment'][]> }): JSX.Element {
  // Newest first, since that is usually the one for today's lesson.
  const data = all?.filter(({ classId }) => classId === id).sort((first, second) => (first.id < second.id ? 1 : -1));
  return (
    <section class="stack">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {archived && <p>{t('play.class.archived')}</p>}
      <Refusal text={refusal} />
      {data?.length === 0 && !archived && <p class="card">{t('play.class.nothing-set')}</p>}
      <div class="columns assignments">
        {data?.map((assignment) => (
          <AssignmentCard key={assignment.id} assignment={assignment} {...props} />
        ))}
      </div>
    </section>
  );
}
