import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Writer } from '../../messages/formats.js';
import { me } from '../common/account.js';
import { api, readAllPages, must, type Schemas } from '../common/api.js';
import { chooseCurrency } from '../common/currency.js';
import { useLoad } from '../common/hooks.js';
import { currentWords, t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { formatScore, formatTime } from '../common/words.js';
import { isLesson, describeLimits } from './terms.js';
import { canBegin } from './which-game.js';
import { openView } from './views.js';

interface Props {
  games: Schemas['Game'][];
  assignment: Schemas['Assignment'];
}

export function AssignmentCard(props: Props): JSX.Element {
  const { assignment } = props;
  const [unfolded, setUnfolded] = useState(false);
  return (
    <article class="card stack">
      <h3 id={assignment.id}>
        <bdi>{assignment.title}</bdi>
      </h3>
      <p>{describeLimits(assignment)}</p>
      {assignment.mark !== null && (
        <p>
          <strong>{t('play.mark', { mark: assignment.mark })}</strong>{' '}
          {assignment.awaitingMarking > 0 && t('play.feedback.provisional', { count: assignment.awaitingMarking })}
        </p>
      )}
      {(assignment.activeSessionId ||
        (isLesson(assignment) ? assignment.stage !== 'upcoming' : canBegin(assignment))) && (
        <button
          class="primary"
          aria-describedby={assignment.id}
          onClick={() => openView({ assignment: assignment.id, game: assignment.game, session: undefined })}
        >
          {assignment.activeSessionId
            ? t('play.class.resume')
            : t(isLesson(assignment) ? 'play.class.open' : 'play.class.begin')}
        </button>
      )}
      <details
        hidden={!assignment.games && !assignment.gamesPlayed}
        onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
      >
        <summary aria-describedby={assignment.id}>{t('play.class.results')}</summary>
        {unfolded && <Results {...props} />}
      </details>
    </article>
  );
}

/** The pupil's finished attempts, newest first, each with the way to its review. */
function Results({ assignment: { id: assignmentId, game, activeSessionId, currency }, games }: Props): JSX.Element {
  const { data, refusal } = useLoad(
    () => readAllPages((page) => must(api.GET('/v1/sessions', { params: { query: { ...page, assignmentId } } }))),
    [activeSessionId],
    { everyMs: 15_000 },
  );
  const finished = data?.filter(({ result }) => result);
  function formatOwnScore({ seats, result }: Schemas['Session']): string {
    const score = result!.scores[seats.findIndex(({ playerId }) => playerId === me.value?.id)];
    const played = games.find(({ id }) => id === game)!;
    return typeof score === 'number'
      ? formatScore(played, score, new Writer(currentWords.value.locale, chooseCurrency(currency)))
      : t('play.class.no-score');
  }
  return (
    <div class="stack">
      <Refusal text={refusal} />
      {finished?.length === 0 && <p>{t('play.class.no-results')}</p>}
      {finished?.map((session) => (
        <div key={session.id} class="row spread">
          <span id={session.id}>
            {t('play.class.attempt', { time: formatTime(session.createdAt), score: formatOwnScore(session) })}
          </span>
          <button
            aria-describedby={session.id}
            onClick={() => openView({ assignment: assignmentId, game, session: session.id })}
          >
            {t('play.class.review')}
          </button>
        </div>
      ))}
    </div>
  );
}
