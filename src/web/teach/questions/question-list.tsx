import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { catchFocus, moveFocus, Refusal, takeFocus } from '../../common/parts.js';
import { faultInWords } from '../../common/server-words.js';
import { ConfirmButton } from '../confirm-button.js';
import { MOST_QUESTIONS, type Written } from './drafts.js';
import { QuestionFields } from './question-fields.js';
import type { Setup } from './solution.js';

const KINDS = ['position', 'number', 'choice', 'text'] as const;

interface Props {
  game: Schemas['Game'];
  setup: Setup;
  questions: Written[];
  /** The ids of those that a pupil has answered. */
  answered: string[];
  faults?: { field: string; message: string }[];
  onChange: (questions: Written[]) => void;
}

/** A position means nothing in another game, so there it starts afresh. */
export const fittedTo = (game: Schemas['Game'], question: Written): Written =>
  question.kind !== 'position' || question.game === game.id
    ? question
    : { ...question, game: game.id, position: {}, ask: game.asks[0]!.id, tolerance: undefined };

export function QuestionList({ game, setup, questions, answered, faults, onChange }: Props): JSX.Element {
  const added = useRef<string | undefined>(undefined);
  const adders = useRef<HTMLDivElement>(null);
  function add(kind: Written['kind']): void {
    const id = (added.current = crypto.getRandomValues(new Uint32Array(2)).join('-'));
    const options = kind === 'choice' ? ['', ''] : undefined;
    onChange([...questions, fittedTo(game, { id, game: '', kind, when: 'before', options })]);
  }
  function move(from: number, to: number, button: HTMLElement): void {
    if (!questions[to]) return;
    onChange(
      questions.map((each, index) => (index === from ? questions[to]! : index === to ? questions[from]! : each)),
    );
    setTimeout(() => catchFocus(button));
  }
  function remove(gone: Written): void {
    onChange(questions.filter((each) => each !== gone));
    moveFocus(adders.current, { preventScroll: true });
  }
  return (
    <fieldset class="stack">
      <legend>
        <h3>{t('teach.question.all')}</h3>
      </legend>
      <p class="hint">{t('teach.question.about', { most: MOST_QUESTIONS })}</p>
      {questions.length > 0 && (
        <ol class="stack questions">
          {questions.map((question, index) => {
            const { id, kind } = question;
            const isAnswered = answered.includes(id);
            const fault = faults?.find(({ field }) => `${field}.`.startsWith(`questions.${index}.`));
            const title = t('teach.question.numbered', { number: index + 1 });
            const mover = (way: 'up' | 'down', to: number): JSX.Element => (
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
                <div class="stack" role="group" aria-label={title}>
                  <div class="row spread">
                    <p
                      tabIndex={-1}
                      ref={id === added.current || (fault && fault === faults![0]) ? takeFocus : undefined}
                    >
                      <strong>{title}</strong> <span class="badge">{t(`teach.question.kind.${kind}`)}</span>
                    </p>
                    <div class="row">
                      {mover('up', index - 1)}
                      {mover('down', index + 1)}
                      {isAnswered ? (
                        <ConfirmButton deed="remove-question" act={async () => remove(question)} />
                      ) : (
                        <button type="button" class="quiet danger" onClick={() => remove(question)}>
                          {t('teach.question.remove')}
                        </button>
                      )}
                    </div>
                  </div>
                  <Refusal text={fault && faultInWords(fault)} />
                  {isAnswered && <p class="hint">{t('teach.question.answered')}</p>}
                  <QuestionFields
                    game={game}
                    setup={setup}
                    question={question}
                    answered={isAnswered}
                    edit={(part) =>
                      onChange(questions.map((each) => (each === question ? { ...each, ...part } : each)))
                    }
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <div class="row" ref={adders} tabIndex={-1} role="group" aria-label={t('teach.question.add')}>
        {KINDS.map((kind) => (
          <button type="button" disabled={questions.length >= MOST_QUESTIONS} onClick={() => add(kind)}>
            {t('teach.question.add-kind', { kind: t(`teach.question.kind.${kind}`) })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
