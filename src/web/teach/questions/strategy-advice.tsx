import type { JSX } from 'preact';
import { t } from '../../common/messages.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import { useSolution } from './solution.js';

/** Says how a strategy question works, and warns of rules that do not suit one before the teacher saves. */
export function StrategyAdvice({ setup }: { setup: Setup }): JSX.Element {
  const { refusal } = useSolution(setup, { kind: 'strategy', prompt: t('teach.question.prompt') });
  const hasNoChoices = getGamePages(setup.game).hasChoices?.(setup.rules) === false;
  const warning = refusal ?? (hasNoChoices && t('play.strategy.no-choices'));
  return (
    <>
      <p class="hint">{t('teach.question.strategy-about')}</p>
      <div role="status">{warning && <p class="refusal">{warning}</p>}</div>
    </>
  );
}
