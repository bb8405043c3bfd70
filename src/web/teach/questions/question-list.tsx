import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MOST_QUESTIONS } from '../../../domain/limits.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { catchFocus, moveFocus, Refusal, takeFocus } from '../../common/parts.js';
import type { Setup } from '../../games/shapes.js';
import { ConfirmButton } from '../confirm-button.js';
import { orderQuestions, removeQuestion, writeQuestion, type QuestionEdits } from './question-edits.js';
import { QuestionFields } from './question-fields.js';
import { QuestionSummary } from './question-summary.js';
import { createQuestion, type WrittenQuestion } from './written-question.js';
import './question-list.css';

const KINDS = ['position', 'number', 'choice', 'text', 'strategy'] as const;

interface Props {
  game: Schemas['Game'];
  setup: Setup;
  /** With `edits` applied. */
  questions: WrittenQuestion[];
  edits: QuestionEdits;
  /** The ids of those that a pupil has answered. */
  answered: string[];
  /** The ids of those whose position was changed to fit the rules. */
  adjusted: string[];
  /** The question that the last save was refused for. Each refusal is a new object. */
  refused?: { id: string; reason: string };
  onChange: (edits: QuestionEdits) => void;
}

/** Each question is folded to a summary, unless it is being written or was refused. */
export function QuestionList(props: Props): JSX.Element {
  const { game, setup, questions, edits, answered, adjusted, refused, onChange } = props;
  const [openIds, setOpenIds] = useState(() => edits.written.map(({ id }) => id));
  const addedId = useRef<string | undefined>(undefined);
  const addButtons = useRef<HTMLDivElement>(null);
  const setOpen = (id: string, isOpen: boolean): void =>
    setOpenIds((ids) => (isOpen ? [...ids, id] : ids.filter((other) => other !== id)));
  useLayoutEffect(() => refused && setOpen(refused.id, true), [refused]);
  // A new question takes the focus only once.
  useLayoutEffect(() => void (addedId.current = undefined), [questions.length]);

  function add(kind: WrittenQuestion['kind']): void {
    const question = createQuestion(game, kind);
    addedId.current = question.id;
    setOpen(question.id, true);
    onChange(orderQuestions(writeQuestion(edits, question), [...questions, question]));
  }
  function move(from: number, to: number, button: HTMLElement): void {
    if (!questions[to]) return;
    const swapped = questions.map(
      (each, index) => questions[index === from ? to : index === to ? from : index] ?? each,
    );
    onChange(orderQuestions(edits, swapped));
    setTimeout(() => catchFocus(button));
  }
  function remove(id: string): void {
    onChange(removeQuestion(edits, id, answered.includes(id)));
    moveFocus(addButtons.current, { preventScroll: true });
  }

  function renderQuestion(question: WrittenQuestion, index: number): JSX.Element {
    const { id } = question;
    const [isOpen, isAnswered, isRefused] = [openIds.includes(id), answered.includes(id), refused?.id === id];
    const renderMoveButton = (way: 'up' | 'down', to: number): JSX.Element => (
      <button
        type="button"
        class="quiet"
        aria-disabled={!questions[to]}
        onClick={({ currentTarget }) => move(index, to, currentTarget)}
      >
        {t(`teach.question.move-${way}`)}
      </button>
    );
    return (
      <li key={id}>
        <div class="stack" role="group" aria-label={t('teach.question.numbered', { number: index + 1 })}>
          <div class="question-heading">
            <button
              type="button"
              class="question-toggle"
              aria-expanded={isOpen}
              ref={isRefused || id === addedId.current ? takeFocus : undefined}
              onClick={() => setOpen(id, !isOpen)}
            >
              <QuestionSummary game={game} question={question} number={index + 1} />
            </button>
            <div class="row">
              {renderMoveButton('up', index - 1)}
              {renderMoveButton('down', index + 1)}
              {isAnswered ? (
                <ConfirmButton kind="remove-question" act={async () => remove(id)} />
              ) : (
                <button type="button" class="quiet danger" onClick={() => remove(id)}>
                  {t('teach.question.remove')}
                </button>
              )}
            </div>
          </div>
          <Refusal text={isRefused ? refused!.reason : undefined} />
          {adjusted.includes(id) && <p class="question-adjusted">{t('teach.question.adjusted')}</p>}
          {isOpen && isAnswered && <p class="hint">{t('teach.question.answered')}</p>}
          {isOpen && (
            <QuestionFields
              game={game}
              setup={setup}
              question={question}
              answered={isAnswered}
              edit={(part) => onChange(writeQuestion(edits, { ...question, ...part }))}
            />
          )}
        </div>
      </li>
    );
  }

  return (
    <fieldset class="stack">
      <legend>
        <h3>{t('teach.question.all')}</h3>
      </legend>
      <p class="hint">{t('teach.question.about', { most: MOST_QUESTIONS })}</p>
      {questions.length > 0 && <ol class="question-list">{questions.map(renderQuestion)}</ol>}
      <div class="row" ref={addButtons} tabIndex={-1} role="group" aria-label={t('teach.question.add')}>
        {KINDS.map((kind) => (
          <button type="button" disabled={questions.length >= MOST_QUESTIONS} onClick={() => add(kind)}>
            {t('teach.question.add-kind', { kind: t(`teach.question.kind.${kind}`) })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
