import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { getGamePages } from '../../games/registry.js';
import type { Strategy } from '../../games/strategy.js';
import { formatMean } from '../../play/strategy/evaluate.js';
import { describeAnswer } from '../questions/words.js';

interface Props {
  game: Schemas['Game'];
  question: Schemas['Question'];
  answer: Schemas['Answer'];
}

/** What a pupil answered, in words. */
export function GivenAnswer({ game, question, answer: { value, mean, awaitsMarking } }: Props): JSX.Element {
  const { strategies } = getGamePages(game.id);
  return (
    <p class="as-typed given-answer">
      <bdi>
        {question.kind === 'strategy' ? (
          <strategies.Words strategy={value as Strategy} />
        ) : (
          describeAnswer(game, question, value)
        )}
      </bdi>{' '}
      {typeof mean === 'number' && (
        <span class="badge">{t('teach.strategies.mean', { mean: formatMean(game, mean) })}</span>
      )}
      {awaitsMarking && <span class="badge">{t('teach.desk.outcome.waiting')}</span>}
    </p>
  );
}
