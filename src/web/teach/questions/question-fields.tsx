import type { JSX } from 'preact';
import { TOOLS } from '../../../domain/lessons/tools.js';
import { LONGEST_NUMBER, LONGEST_QUESTION_TEXT } from '../../../domain/limits.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import { formatForInput } from '../../common/typed-numbers.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import type { WrittenQuestion } from './written-question.js';
import { ExactAnswer } from './exact-answer.js';
import { ChoiceOptions } from './options.js';
import { StrategyAdvice } from './strategy-advice.js';
import { findAsk } from './words.js';

interface Props {
  game: Schemas['Game'];
  setup: Setup;
  question: WrittenQuestion;
  /** Then only its words and how it is marked can change. */
  answered: boolean;
  edit: (part: Partial<WrittenQuestion>) => void;
}

export function QuestionFields({ game, setup, question, answered, edit }: Props): JSX.Element {
  const { kind, when = 'before', position, opens } = question;
  const { Position, PositionEditor } = getGamePages(game.id);
  const ask = findAsk(game, question);
  const isTyped = ask ? ask.form !== 'move' : kind === 'number';
  const words = (field: 'prompt' | 'explanation', attributes?: object): JSX.Element => (
    <Field label={t(`teach.question.${field}`)}>
      <textarea
        rows={2}
        maxLength={LONGEST_QUESTION_TEXT}
        value={question[field] ?? ''}
        onInput={({ currentTarget: { value } }) => edit({ [field]: value })}
        {...attributes}
      />
    </Field>
  );
  // The server reads what is typed, in the same way as it reads a pupil's answer.
  const numberInput = (field: 'answer' | 'tolerance', placeholder: string): JSX.Element => {
    const value = question[field];
    return (
      <Field label={t(`teach.question.${field}`)}>
        <input
          autocomplete="off"
          maxLength={LONGEST_NUMBER}
          placeholder={placeholder}
          value={typeof value === 'number' ? formatForInput(value) : (value ?? '')}
          onInput={({ currentTarget }) => edit({ [field]: currentTarget.value })}
        />
      </Field>
    );
  };
  return (
    <>
      {position &&
        (answered ? (
          <Position rules={setup.rules} position={position} />
        ) : (
          <PositionEditor rules={setup.rules} position={position} onChange={(position) => edit({ position })} />
        ))}
      {ask && (
        <Field label={t('teach.question.ask')}>
          <select
            disabled={answered}
            value={ask.id}
            onChange={({ currentTarget }) => edit({ ask: currentTarget.value, tolerance: undefined })}
          >
            {game.asks.map(({ id, prompt }) => (
              <option value={id}>{prompt}</option>
            ))}
          </select>
        </Field>
      )}
      {words('prompt', { required: !ask, placeholder: ask?.prompt })}
      {kind === 'choice' && <ChoiceOptions question={question} answered={answered} edit={edit} />}
      <div class="fields">
        <Field label={t('teach.question.when')}>
          <select
            disabled={answered}
            value={when}
            onChange={({ currentTarget }) => edit({ when: currentTarget.value as typeof when })}
          >
            <option value="before">{t('teach.question.before')}</option>
            <option value="after">{t('teach.question.after')}</option>
          </select>
        </Field>
        {kind === 'number' && numberInput('answer', t('teach.question.answer-example'))}
        {isTyped && numberInput('tolerance', t('teach.question.tolerance-example'))}
        <Field label={t('teach.question.opens')}>
          <select
            value={opens ?? ''}
            onChange={({ currentTarget }) => edit({ opens: TOOLS.find((tool) => tool === currentTarget.value) })}
          >
            <option value="">{t('teach.question.opens.none')}</option>
            {TOOLS.map((tool) => (
              <option value={tool}>{t(`teach.question.opens.${tool}`)}</option>
            ))}
          </select>
        </Field>
      </div>
      {opens && when === 'before' && <p class="hint">{t('teach.question.opens-early')}</p>}
      {(position || kind === 'number') && <ExactAnswer game={game} setup={setup} question={question} />}
      {kind === 'strategy' && <StrategyAdvice setup={setup} />}
      {kind === 'text' && (
        <label class="check">
          <input
            type="checkbox"
            checked={question.marked ?? false}
            onChange={({ currentTarget }) => edit({ marked: currentTarget.checked })}
          />
          {t('teach.question.marked')}
        </label>
      )}
      {words('explanation')}
    </>
  );
}
