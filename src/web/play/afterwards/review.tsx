import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me } from '../../common/account.js';
import { api, must, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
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
      <h2>Luck or decisions?</h2>
      {seats.length > 1 && (
        <div class="row" role="group" aria-label="Whose game to review">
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
            <p>
              The choices were <strong>{Math.round(review.accuracy)}%</strong> accurate.
            </p>
          )}
          {review.moves.length > 0 && (
            <>
              <h3>Each choice</h3>
              <ol class="told">
                {review.moves.map(({ move, cost, explanation }) => (
                  <li>
                    <span class={`badge ${cost === 0 ? 'good' : pages.isCautious?.(move) ? '' : 'bad'}`}>
                      {cost > 0 ? `Cost ${cost < 0.05 ? 'under 0.1' : scoreIn(game, cost)}` : '✓ Best'}
                    </span>{' '}
                    {explanation}
                  </li>
                ))}
              </ol>
            </>
          )}
          {stories.length > 0 && (
            <details open={!review.moves.length && stories.length <= 20}>
              <summary>{pages.storiesTitle?.() ?? 'Move by move'}</summary>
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
  function change(name: string, from: number, by: number): JSX.Element {
    const size = scoreIn(game, Math.abs(by));
    const helped = by > 0 === (game.score.best === 'high');
    if (size === scoreIn(game, 0)) return bar(name, from, from, 'plain', 'no change');
    // Caution is no mistake.
    if (name === 'Decisions' && pagesOf(game.id).isCautious && !helped)
      return bar(name, from, from + by, 'plain', `${by > 0 ? '+' : '−'}${size}, for stopping`);
    return bar(
      name,
      from,
      from + by,
      helped ? 'good' : 'bad',
      `${by > 0 ? '+' : '−'}${size}, ${helped ? 'helped' : 'hurt'}`,
    );
  }
  return (
    <dl class="steps">
      {bar('Expected', 0, expected, 'plain', scoreIn(game, expected))}
      {change('Luck', expected, luck)}
      {change('Decisions', expected + luck, decisions)}
      {bar('Result', 0, actual, 'result', scoreIn(game, actual))}
    </dl>
  );
}
