import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_QUESTION_TEXT } from '../../../domain/limits.js';
import { api, must, type Schemas } from '../../common/api.js';
import { forgetDraft, readDraft, useDraftAction } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Field, Form, moveFocus, Refusal } from '../../common/parts.js';
import './feedback.css';

type Answer = Schemas['Answer'];

interface Props {
  assignmentId: string;
  answer: Answer;
}

function sendFeedback({ assignmentId: id, answer }: Props, body: Schemas['Feedback']): Promise<Answer> {
  const params = { path: { id, questionId: answer.questionId }, query: { playerId: answer.playerId } };
  return must(api.PUT('/v1/assignments/{id}/answers/{questionId}/feedback', { params, body }));
}

/** Lets a teacher mark one answer by hand, and comment on it. */
export function Feedback(props: Props): JSX.Element {
  const { questionId, playerId, correct, verdict, awaitsMarking, comment } = props.answer;
  const draftName = `comment ${questionId} ${playerId}`;
  const [isOpen, setOpen] = useState(readDraft(draftName) !== undefined);
  const controls = useRef<HTMLDivElement>(null);
  const commentButton = useRef<HTMLButtonElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const judge = useAction((correct: boolean | null) => sendFeedback(props, { correct }));
  const save = useDraftAction(draftName, ({ comment }) => sendFeedback(props, { comment }).then(closeForm));

  function openForm(): void {
    setOpen(true);
    setTimeout(() => moveFocus(field.current));
  }
  function closeForm(): void {
    forgetDraft(draftName);
    setOpen(false);
    moveFocus(commentButton.current);
  }
  function withdraw(): void {
    judge.run(null);
    // The button that was pressed is about to go.
    moveFocus(controls.current!.querySelector('button'));
  }
  return (
    <>
      <div class="row feedback-controls" ref={controls}>
        {(correct !== null || awaitsMarking) &&
          (['right', 'wrong'] as const).map((name) => (
            <button
              key={name}
              class={`verdict-${name}`}
              aria-pressed={correct === (name === 'right')}
              onClick={() => judge.run(name === 'right')}
            >
              <span aria-hidden="true">{name === 'right' ? '✓' : '✗'}</span> {t(`teach.work.${name}`)}
            </button>
          ))}
        <button class="quiet" ref={commentButton} aria-expanded={isOpen} onClick={isOpen ? closeForm : openForm}>
          {isOpen ? t('teach.marking.cancel') : t('teach.marking.comment')}
        </button>
        {verdict !== null && (
          <button class="quiet" onClick={withdraw}>
            {t('teach.marking.withdraw')}
          </button>
        )}
      </div>
      <Refusal text={judge.refusal} />
      {isOpen ? (
        <Form action={save} submit={t('teach.marking.send')}>
          <Field label={t('teach.marking.comment-label')}>
            <textarea
              ref={field}
              name="comment"
              rows={2}
              maxLength={LONGEST_QUESTION_TEXT}
              defaultValue={comment ?? ''}
            />
          </Field>
        </Form>
      ) : (
        comment && (
          <p class="as-typed teacher-comment" dir="auto">
            {comment}
          </p>
        )
      )}
    </>
  );
}
