import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Field, Title } from '../../common/parts.js';
import { paragraph, formatTime } from '../../common/words.js';
import { useAssignments, useGames, useGradebook, type Gradebook } from '../queries.js';
import { QueryError } from '../query-error.js';
import { ClassProgress } from './progress.js';
import './assignment-list.css';

const STAGES = ['open', 'upcoming', 'closed'] as const;

/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 10;

/** A class's assignments by their stage, the newest first, each with how far the class has come. */
export function AssignmentList({ classId, archived }: { classId: string; archived: boolean }): JSX.Element {
  const { data: assignments, error } = useAssignments(classId);
  const gradebook = useGradebook(classId);
  const [search, setSearch] = useState('');
  const isSearchable = Boolean(search) || (assignments?.length ?? 0) >= SEARCH_FROM;
  const found = assignments?.filter(({ title }) => title.toLowerCase().includes(search.trim().toLowerCase())) ?? [];
  return (
    <section class="card stack">
      <div class="row spread">
        <Title as="h2">{t('teach.part.assignments')}</Title>
        <Commands archived={archived} hasAny={Boolean(assignments?.length)} />
      </div>
      <QueryError error={error ?? gradebook.error} />
      {assignments?.length === 0 && <p>{t('teach.assignments.none', { archived })}</p>}
      {isSearchable && (
        <Field label={t('teach.assignments.search')}>
          <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
        </Field>
      )}
      {search && !found.length && <p role="status">{t('teach.assignments.none-found')}</p>}
      {STAGES.map((stage) => {
        const listed = found.filter((assignment) => assignment.stage === stage);
        if (!listed.length) return null;
        return (
          <div key={stage}>
            <h3>{t(`teach.assignments.stage.${stage}`, { count: listed.length })}</h3>
            <ul class="assignment-list">
              {listed.map((assignment) => (
                <Row key={assignment.id} assignment={assignment} gradebook={gradebook.data} />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}

const Commands = ({ archived, hasAny }: { archived: boolean; hasAny: boolean }): JSX.Element => (
  <div class="row commands">
    {!archived && (
      <>
        <Link class="button primary" href="/new">
          {t('teach.assignments.new')}
        </Link>
        <Link class="button" href="/lessons">
          {t('teach.units.title')}
        </Link>
        <Link href="/file">{t('teach.file.tab')}</Link>
      </>
    )}
    {hasAny && <Link href="/copy">{t('teach.copy.tab')}</Link>}
  </div>
);

function Row({ assignment, gradebook }: { assignment: Schemas['Assignment']; gradebook?: Gradebook }): JSX.Element {
  const { id, title, stage, showTheory } = assignment;
  const game = useGames().data?.find((each) => each.id === assignment.game);
  const pupils = gradebook?.items.flatMap(({ marks }) => marks.find(({ assignmentId }) => assignmentId === id) ?? []);
  const marks = pupils?.flatMap(({ mark }) => mark ?? []) ?? [];
  return (
    <li>
      <div>
        <Link class="who" href={`/${id}`}>
          <bdi>{title}</bdi>
        </Link>
        <p class="hint">
          {paragraph(
            game && t('teach.assignments.game', { game: game.name }),
            describeTimes(assignment),
            !showTheory && stage !== 'upcoming' && t('teach.assignments.theory-hidden'),
          )}
        </p>
      </div>
      {stage !== 'upcoming' && pupils && pupils.length > 0 && (
        <div>
          <ClassProgress pupils={pupils} isClosed={stage === 'closed'} />
          {marks.length > 0 && (
            <p class="hint">{t('teach.assignments.mean-mark', { mark: Math.round(sum(marks) / marks.length) })}</p>
          )}
        </div>
      )}
    </li>
  );
}

function describeTimes({ stage, opensAt, closesAt }: Schemas['Assignment']): string {
  if (stage === 'upcoming') return t('teach.terms.opens', { time: formatTime(opensAt!) });
  return closesAt ? t('teach.terms.closes', { time: formatTime(closesAt) }) : t('teach.terms.no-deadline');
}
