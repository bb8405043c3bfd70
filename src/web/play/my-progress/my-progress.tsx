import type { JSX } from 'preact';
import { api, must, readAllPages, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { t, writer } from '../../common/messages.js';
import { Refusal, Title } from '../../common/parts.js';
import { AssignmentCard } from '../assignment-card.js';
import { readHomework } from '../own-classes.js';
import { PresetProgress } from './preset-progress.js';
import './my-progress.css';

interface Props {
  games: Schemas['Game'][];
  classes: Schemas['Class'][];
}

const readStats = (): Promise<Schemas['PresetStats'][]> =>
  readAllPages((query) => must(api.GET('/v1/players/me/stats', { params: { query } })));

const getLastWeek = ({ weeks }: Schemas['PresetStats']): string => weeks.at(-1)?.start ?? '';

/** A pupil's open homework, and how they are doing at each version that they have played, the latest first. */
export function MyProgress({ games, classes }: Props): JSX.Element {
  const { data, refusal } = useLoad(readStats, [], { reloadOn: writer.value });
  const latestFirst = [...(data ?? [])].sort((first, second) => getLastWeek(second).localeCompare(getLastWeek(first)));
  return (
    <>
      <Title>{t('play.progress.title')}</Title>
      {classes.some(({ archived }) => !archived) && <Homework games={games} classes={classes} />}
      <section class="stack progress-section">
        <h2>{t('play.progress.games')}</h2>
        <Refusal text={refusal} />
        {data?.length === 0 && <p class="card">{t('play.progress.none')}</p>}
        <div class="columns assignments">
          {latestFirst.map((stats) => (
            <PresetProgress
              key={`${stats.game} ${stats.preset}`}
              game={games.find(({ id }) => id === stats.game)!}
              stats={stats}
            />
          ))}
        </div>
      </section>
    </>
  );
}

function Homework({ games, classes }: Props): JSX.Element {
  const { data, refusal } = useLoad(() => readHomework(classes, { stage: 'open' }), [], {
    reloadOn: writer.value,
    everyMs: 15_000,
  });
  return (
    <section class="stack progress-section">
      <h2>{t('play.progress.homework')}</h2>
      <Refusal text={refusal} />
      {data?.length === 0 && <p class="card">{t('play.progress.no-homework')}</p>}
      <div class="columns assignments">
        {data?.map((assignment) => (
          <AssignmentCard key={assignment.id} assignment={assignment} games={games} />
        ))}
      </div>
    </section>
  );
}
