import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Route, useLocation } from 'wouter-preact';
import { api, must, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { readSession } from '../../common/reads.js';
import { formatScore } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { ScoreSteps } from '../../play/afterwards/steps.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { QueryError } from '../query-error.js';
import { listFrames } from './replay-frames.js';
import { useStage } from './turning.js';
import '../../play/afterwards/afterwards.css';

type Result = Schemas['MemberResult'];

/** Where a pupil's game is replayed, below the projector's own path. It names a seat, and not the pupil. */
export const getReplayPath = ({ id, seats }: Schemas['Session'], playerId: string): string =>
  `/replay/${id}/${seats.findIndex((seat) => seat.playerId === playerId)}`;

/** Goes through a pupil's finished game, one roll or choice at a time, with no name. */
export function ReplaySlide({ results, ...view }: AssignmentView & { results: Result[] }): JSX.Element {
  const [, navigate] = useLocation();
  const players = results.filter(({ best }) => best !== null);
  const direction = view.game.score.best === 'low' ? 1 : -1;
  const pick = useAction(async (which: 'best' | 'any') => {
    const pupil = which === 'any' ? pickAny(players) : [...players].sort((a, b) => direction * (a.best! - b.best!))[0]!;
    const session = await findFinishedGame(pupil, which === 'best' ? pupil.best! : undefined);
    if (session) navigate(getReplayPath(session, pupil.playerId).replace('/replay', ''), { replace: true });
  });
  return (
    <div class="board-slide">
      <div class="row spread">
        <h1>{t('teach.replay.title')}</h1>
        {players.length > 0 && (
          <div class="row controls">
            <button onClick={() => pick.run('best')}>{t('teach.replay.best')}</button>
            <button onClick={() => pick.run('any')}>{t('teach.replay.any')}</button>
          </div>
        )}
      </div>
      <Refusal text={pick.refusal} />
      <Route path="/">
        <p class="poster">{players.length ? t('teach.replay.choose') : t('teach.replay.none')}</p>
      </Route>
      <Route path="/:sessionId/:seat">
        {({ sessionId, seat }) => <Replay key={sessionId + seat} {...view} id={sessionId} seat={Number(seat)} />}
      </Route>
    </div>
  );
}

const pickAny = <Item,>(items: Item[]): Item => items[Math.floor(Math.random() * items.length)]!;

/** One of the pupil's finished games, at random, or one with this score. */
async function findFinishedGame(
  { playerId, sessionIds }: Result,
  score?: number,
): Promise<Schemas['Session'] | undefined> {
  const start = sessionIds.indexOf(pickAny(sessionIds));
  for (const id of [...sessionIds.slice(start), ...sessionIds.slice(0, start)]) {
    const session = await readSession(id);
    const ownScore = session.result?.scores[session.seats.findIndex((seat) => seat.playerId === playerId)];
    if (ownScore !== undefined && ownScore === (score ?? ownScore)) return session;
  }
  return undefined;
}

function Replay({ assignment, game, id, seat }: AssignmentView & { id: string; seat: number }): JSX.Element {
  const { data, error } = useQuery({
    queryKey: ['session', id, 'review'],
    queryFn: () => must(api.GET('/v1/sessions/{id}/review', { params: { path: { id }, query: getCurrencyQuery() } })),
  });
  const [showsCoach, setShowsCoach] = useState(assignment.showTheory);
  const review = data?.seats[seat];
  const frames = review ? listFrames(review) : [];
  const stage = useStage(frames.length + 1);
  if (!review) return <QueryError error={error} />;
  const frame = frames[stage];
  const { Position } = getGamePages(game.id);
  return (
    <>
      {frame ? (
        <div class="side-by-side">
          <Position
            key={stage}
            rules={assignment.rules}
            position={frame.position}
            chosen={frame.chosen}
            best={showsCoach ? frame.best : undefined}
          />
          <div class="stack" role="status">
            {showsCoach && frame.comment && <p>{frame.comment}</p>}
            {frame.awaitsChoice && <h2>{t('teach.replay.ask')}</h2>}
          </div>
        </div>
      ) : (
        <div class="poster" role="status">
          <h2>{t('teach.replay.result', { score: formatScore(game, review.actual) })}</h2>
          {showsCoach && <ScoreSteps game={game} review={review} />}
        </div>
      )}
      <div class="row spread controls">
        <p>{t('teach.replay.stage', { number: stage + 1, count: frames.length + 1 })}</p>
        <button class="choice" aria-pressed={showsCoach} onClick={() => setShowsCoach(!showsCoach)}>
          {t('teach.replay.coach')}
        </button>
      </div>
    </>
  );
}
