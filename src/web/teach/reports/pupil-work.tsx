import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { framed } from '../../common/page-config.js';
import { Refusal, Title } from '../../common/parts.js';
import { PupilName } from '../../common/pupil-name.js';
import { readSession } from '../../common/reads.js';
import { Review } from '../../play/afterwards/review.js';
import { MarkParts } from '../../play/path/mark-parts.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { countWaiting } from '../desk/outcomes.js';
import { getReplayPath } from '../projector/replay-slide.js';
import { QueryError } from '../query-error.js';
import { Answers } from './answers.js';
import '../../play/afterwards/afterwards.css';

interface Props extends AssignmentView {
  /** Undefined if the address names a pupil who is not in the class. */
  pupil?: Schemas['MemberResult'];
  /** The game whose review is shown. */
  sessionId?: string;
  /** The tab that the teacher came from. */
  cameFrom: 'desk' | 'results';
  projectorPath: string;
}

/** One pupil's mark, games and answers. */
export function PupilWork({ assignment, game, pupil, sessionId, cameFrom, projectorPath }: Props): JSX.Element {
  if (!pupil) return <Refusal text={t('teach.work.gone')} />;
  const { playerId, sessionIds, mark } = pupil;
  const waiting = countWaiting(assignment.questions, [pupil]);
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <Title as="h2">
            <PupilName pupil={pupil} />
          </Title>
          <Link class="button" href={cameFrom === 'desk' ? '/desk' : '/'}>
            {cameFrom === 'desk' ? t('teach.desk.back') : t('teach.work.back')}
          </Link>
        </div>
        <h3>{mark === null ? t('teach.work.no-mark') : t('teach.work.mark', { mark })}</h3>
        {waiting > 0 && <p>{t('teach.marking.waiting', { count: waiting })}</p>}
        <MarkParts markParts={pupil.markParts} />
        <h3>{t('teach.work.games')}</h3>
        {!sessionIds.length && <p>{t('teach.work.no-games')}</p>}
        <div class="row">
          {sessionIds.map((id, index) => (
            <Link
              key={id}
              class="button"
              href={`/pupils/${playerId}/${id}`}
              replace
              aria-current={id === sessionId || undefined}
            >
              {t('teach.work.game', { number: index + 1 })}
            </Link>
          ))}
        </div>
      </section>
      {sessionId && sessionIds.includes(sessionId) && (
        <GameReview key={sessionId} id={sessionId} game={game} pupil={pupil} projectorPath={projectorPath} />
      )}
      {assignment.questions.length > 0 && (
        <section class="card stack">
          <Answers assignment={assignment} game={game} pupil={pupil} />
        </section>
      )}
    </>
  );
}

type ReviewProps = { id: string } & Required<Pick<Props, 'game' | 'pupil' | 'projectorPath'>>;

function GameReview({ id, game, pupil, projectorPath }: ReviewProps): JSX.Element {
  const { data: session, error } = useQuery({
    // The pupil's row changes when a game ends.
    queryKey: ['session', id, pupil.status, pupil.gamesPlayed, pupil.average],
    queryFn: () => readSession(id),
    placeholderData: keepPreviousData,
  });
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // It opens below the screen's edge, where a click would seem to have done nothing. A frame must not scroll its host.
    if (session && !framed) element.current!.scrollIntoView({ block: 'nearest' });
  }, [session?.id]);
  return (
    <div class="afterwards pupil-review" ref={element}>
      <QueryError error={error} />
      {session &&
        (session.status === 'finished' ? (
          <>
            <Review game={game} session={session} />
            <div class="row">
              <Link class="button" href={projectorPath + getReplayPath(session, pupil.playerId)}>
                {t('teach.projector.put-up')}
              </Link>
            </div>
          </>
        ) : (
          <p class="card">{t('teach.work.unfinished')}</p>
        ))}
    </div>
  );
}
