import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me } from '../../common/account.js';
import { api, must, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { bold, markedUp, worded } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { nameOf, scoreIn } from '../../common/words.js';
import { pagesOf } from '../../games/registry.js';

export function Review({
  game,
  session: { id, seats },
}: {
  game: Schemas['Game'];
  session: Schemas['Session'];
}): JSX.Element {
  const pages = pagesOf(game.id);
  const [seat, setSeat] = useState(seats.findIndex(({ playerId }) => playerId === me.value?.id));
  const { data, refusal } = useLoad(
    () => must(api.GET('/v1/sessions/{id}/review', { params: { path: { id } } })),
    [id],
  );
  const review = data?.seats[Math.max(0, seat)];
  const stories = review?.path.flatMap(({ story }) => story ?? []) ?? [];
  return (
    <section class="card stack">
      <h2>{worded('play.review.title')}</h2>
      {seats.length > 1 && (
        <div class="row" role="group" aria-label={worded('play.review.whose')}>
          {seats.map((each) => (
            <button class="choice" aria-pressed={each.seat === seat} onClick={() => setSeat(each.seat)}>
              {nameOf(each)}
            </button>
          ))}
        </div>
      )}
      <Refusal text={refusal} />
      {review && (
        <>
          <Steps game={game} review={review} />
          {review.accuracy !== null && (
            <p>{markedUp('play.review.accuracy', { b: bold, percent: Math.round(review.accuracy) })}</p>
          )}
          {review.moves.length > 0 && (
            <>
              <h3>{worded('play.review.choices')}</h3>
              <ol class="told">
                {review.moves.map(({ move, cost, explanation }) => (
                  <li>
                    <span class={`badge ${cost === 0 ? 'good' : pages.isCautious?.(move) ? '' : 'bad'}`}>
                      {costInWords(game, cost)}
                    </span>{' '}
                    {explanation}
                  </li>
                ))}
              </ol>
            </>
          )}
          {stories.length > 0 && (
            <details open={!review.moves.length && stories.length <= 20}>
              <summary>{pages.storiesTitle?.() ?? worded('play.review.stories')}</summary>
              <ol class="told">
                {stories.map((story) => (
                  <li>{story}</li>
                ))}
              </ol>
            </details>
          )}
        </>
      )}
    </section>
  );
}

function costInWords(game: Schemas['Game'], cost: number): string {
  if (cost <= 0) return worded('play.review.best');
  return cost < 0.05 ? worded('play.review.tiny-cost') : worded('play.review.cost', { cost: scoreIn(game, cost) });
}

/** From what was expected to what happened, as bars that each start where the last one ended. */
function Steps({
  game,
  review: { expected, luck, decisions, actual },
}: {
  game: Schemas['Game'];
  review: Schemas['SeatReview'];
}): JSX.Element {
  const highest = Math.max(expected, expected + luck, actual) || 1;
  const bar = (name: string, from: number, to: number, kind: string, text: string): JSX.Element => (
    <div>
      <dt>{name}</dt>
      <dd class="track" aria-hidden="true">
        <i
          class={kind}
          style={{
            left: `${(100 * Math.max(0, Math.min(from, to))) / highest}%`,
            width: `${(100 * Math.abs(to - from)) / highest}%`,
          }}
        />
      </dd>
      <dd>{text}</dd>
    </div>
  );
  function change(cause: 'luck' | 'decisions', from: number, by: number): JSX.Element {
    const name = worded(`play.review.step.${cause}`);
    const size = scoreIn(game, Math.abs(by));
    if (size === scoreIn(game, 0)) return bar(name, from, from, 'plain', worded('play.review.no-change'));
    const helped = by > 0 === (game.score.best === 'high');
    // Caution is no mistake.
    const kind = helped ? 'good' : cause === 'decisions' && pagesOf(game.id).isCautious ? 'plain' : 'bad';
    return bar(
      name,
      from,
      from + by,
      kind,
      worded(`play.review.change.${kind}`, { change: (by > 0 ? '+' : '−') + size }),
    );
  }
  return (
    <dl class="steps">
      {bar(worded('play.review.expected'), 0, expected, 'plain', scoreIn(game, expected))}
      {change('luck', expected, luck)}
      {change('decisions', expected + luck, decisions)}
      {bar(worded('play.review.result'), 0, actual, 'result', scoreIn(game, actual))}
    </dl>
  );
}
