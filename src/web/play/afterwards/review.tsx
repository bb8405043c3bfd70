import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me } from '../../common/account.js';
import { api, must, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { useLoad } from '../../common/hooks.js';
import { bold, markedUp, t, writer } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { getSeatName, paragraph, wholePercent } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { WinChances } from '../win-chances/win-chances.js';
import { ReviewedChoices } from './choices.js';
import { ShowWhy } from './show-why.js';
import { ScoreSteps } from './steps.js';

export function Review({ game, session }: { game: Schemas['Game']; session: Schemas['Session'] }): JSX.Element {
  const { id, seats } = session;
  const pages = getGamePages(game.id);
  const [seat, setSeat] = useState(
    Math.max(
      0,
      seats.findIndex(({ playerId }) => playerId === me.value?.id),
    ),
  );
  const { data, refusal } = useLoad(
    () => must(api.GET('/v1/sessions/{id}/review', { params: { path: { id }, query: getCurrencyQuery() } })),
    [id],
    { reloadOn: writer.value },
  );
  const review = data?.seats[seat];
  const stories = review?.path.filter(({ story }) => story) ?? [];
  return (
    <section class="card stack">
      <h2>{t('play.review.title')}</h2>
      {seats.length > 1 && (
        <div class="row" role="group" aria-label={t('play.review.whose')}>
          {seats.map((each) => (
            <button class="choice" aria-pressed={each.seat === seat} onClick={() => setSeat(each.seat)}>
              {getSeatName(each)}
            </button>
          ))}
        </div>
      )}
      <Refusal text={refusal} />
      {review?.path.length === 0 && <p>{t('play.review.no-turn')}</p>}
      {review && review.path.length > 0 && (
        <>
          <ScoreSteps game={game} review={review} />
          <p class="hint">
            {paragraph(
              t('play.review.about', { lowIsGood: game.score.best === 'low' }),
              pages.aboutExpected?.(session, seat),
              t('play.review.rounded'),
            )}
          </p>
          {review.accuracy !== null && (
            <p>{markedUp('play.review.accuracy', { b: bold, percent: wholePercent(review.accuracy) })}</p>
          )}
          {review.moves.some(({ forWinning }) => forWinning?.best) && (
            <p class="hint">{t('play.review.accuracy-is-points')}</p>
          )}
          <ReviewedChoices game={game} session={session} review={review} />
          {stories.length > 0 && (
            <details open={!review.moves.length && stories.length <= 20}>
              <summary>{pages.storiesTitle?.() ?? t('play.review.stories')}</summary>
              <ol class="told">
                {stories.map(({ story, position }) => (
                  <li>
                    {story}
                    {position && <ShowWhy session={session} position={position} />}
                  </li>
                ))}
              </ol>
            </details>
          )}
        </>
      )}
      {seats.length > 1 && <WinChances session={session} />}
    </section>
  );
}
