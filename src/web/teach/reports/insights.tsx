import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { PupilName } from '../../common/pupil-name.js';
import { useAssignments, useInsights } from '../queries.js';
import { QueryError } from '../query-error.js';
import { CostlyPosition } from './costly.js';

interface Props {
  assignment: Schemas['Assignment'];
  game: Schemas['Game'];
  results?: Schemas['MemberResult'][];
  /** False in a learning platform, where pupils open only its links, and in an archived class. */
  offersFollowUp: boolean;
  projectorPath: string;
}

export function Insights({ assignment, game, results = [], offersFollowUp, projectorPath }: Props): JSX.Element {
  const { data, error, refetch } = useInsights(assignment.id);
  const assignments = useAssignments(assignment.classId);
  const habits = [...new Set(data?.pupils.flatMap((pupil) => pupil.habits))].sort();
  const having = (habit: (typeof habits)[number]): Schemas['MemberResult'][] =>
    results.filter((row) => data!.pupils.some((each) => each.playerId === row.playerId && each.habits.includes(habit)));
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <h2>{t('teach.insights.costliest')}</h2>
          <button onClick={() => void refetch()}>{t('teach.insights.again')}</button>
        </div>
        <QueryError error={error ?? assignments.error} />
        {data && <p class="hint">{t('teach.insights.about', { any: data.positions.length > 0 })}</p>}
        {offersFollowUp && data && data.positions.length > 0 && (
          <p class="hint">{t('teach.insights.about-follow-up')}</p>
        )}
        <div class="columns assignments">
          {data?.positions.map((costly) => (
            <CostlyPosition
              key={JSON.stringify(costly.position)}
              assignment={assignment}
              game={game}
              costly={costly}
              projectorPath={projectorPath}
              assignments={offersFollowUp ? assignments.data : undefined}
            />
          ))}
        </div>
      </section>
      <section class="card stack">
        <h2>{t('teach.insights.habits')}</h2>
        <p class="hint">{t('teach.insights.evidence')}</p>
        {data && !habits.length && <p>{t('teach.insights.no-habits')}</p>}
        {habits.map((habit) => (
          <div>
            <h3>{t(`teach.habit.${habit}`)}</h3>
            <ul class="who">
              {having(habit).map((pupil) => (
                <li key={pupil.playerId}>
                  <PupilName pupil={pupil} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </section>
    </>
  );
}
