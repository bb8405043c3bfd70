import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OddsboxError } from '../../common/api.js';
import { forgetDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import { AnswerForm } from './answer-form.js';
import type { AskedQuestion } from './asked.js';
import { Solution } from './solution.js';
import type { Answer } from './steps.js';

const StrategyForm = lazy(async () => (await import('../strategy/strategy-question.js')).StrategyForm);
const QuestionTool = lazy(async () => (await import('./tool.js')).QuestionTool);

type Props = AskedQuestion & { answer?: Answer; send: (value: Answer['value']) => Promise<void> };

export function Question({ answer, send, ...asked }: Props): JSX.Element {
  const { game, assignment, question, ask } = asked;
  const { Position } = getGamePages(assignment.game);
  const Form = question.kind === 'strategy' ? StrategyForm : AnswerForm;
  /** What became of the answer that was sent from here. */
  const [sent, setSent] = useState<'first' | 'second'>();
  const sending = useAction(async (value: Answer['value']) => {
    setSent('first');
    await send(value).catch((error: unknown) => {
      if (!(error instanceof OddsboxError && error.problem?.code === 'answered')) throw error;
      setSent('second');
    });
    forgetDraft(question.id);
  });
  return (
    <section class="card stack" aria-labelledby={question.id}>
      <h2 id={question.id} class="as-typed" dir="auto">
        {question.prompt ?? ask?.prompt}
      </h2>
      {question.opens && <QuestionTool opens={question.opens} game={game} assignment={assignment} />}
      {question.position && !question.moves && <Position rules={assignment.rules} position={question.position} />}
      {answer ? (
        <>
          <Refusal text={sent === 'second' ? t('play.path.answered-elsewhere') : undefined} />
          <Solution {...asked} answer={answer} isNews={Boolean(sent)} />
        </>
      ) : assignment.stage === 'open' ? (
        <Form {...asked} sending={sending} />
      ) : (
        <p>{t('play.path.not-answered')}</p>
      )}
    </section>
  );
}
