import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_NUMBER, LONGEST_QUESTION_TEXT } from '../../../domain/limits.js';
import type { Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import type { Action } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Field, Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { AskedQuestion } from './asked.js';
import { isImpossibleChance, NumberHint } from './number-hint.js';
import { useNumberReading } from './number-reading.js';
import type { Answer } from './steps.js';

type Value = Answer['value'];

/** Picking an option or a move does not send it. Text that is no clear number is refused, and the pupil can try again. */
export function AnswerForm({
  assignment,
  question,
  ask,
  sending,
}: AskedQuestion & { sending: Action<[Value]> }): JSX.Element {
  const { id, kind, options, moves, position } = question;
  const { Position } = getGamePages(assignment.game);
  // The teacher may change an unanswered question, and a pick from other options or moves would then mislead.
  const about = JSON.stringify([kind, options, moves]);
  const [draft, setDraft] = useDraft<{ about?: string; value?: Value }>(id, {});
  const value = draft.about === about ? draft.value : undefined;
  const setValue = (value?: Value): void => setDraft({ about, value });
  const text = typeof value === 'string' ? value : '';
  const isBlank = value === undefined || (typeof value === 'string' && !value.trim());

  const isNumber = kind !== 'text' && !options && !moves;
  const { reading, readNow } = useNumberReading(isNumber ? text : '');
  const [sentValue, setSentValue] = useState<Value>();
  const refusal = sentValue === value ? sending.refusal : undefined;
  const latestText = useRef(text);
  latestText.current = text;

  const isImpossible = isImpossibleChance(ask, reading ?? {});

  function send(): void {
    setSentValue(value);
    sending.run(value!);
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBlank || isImpossible) return;
    // A quick pupil must not lose their one answer to a missing % sign, so a chance is read before it is sent.
    const mustRead = ask?.form === 'chance' && !reading;
    if (mustRead && (isImpossibleChance(ask, await readNow()) || latestText.current !== text)) return;
    send();
  }
  const typing = { value: text, onInput: ({ target }: Event) => setValue((target as HTMLInputElement).value) };
  return (
    <form class="stack" onSubmit={(event) => void submit(event)}>
      {moves && (
        <Position
          key={about}
          rules={assignment.rules}
          position={position!}
          chosen={value as Schemas['Move'] | undefined}
          choice={{ moves, onPick: setValue }}
        />
      )}
      {options && (
        <div role="radiogroup" aria-labelledby={id}>
          {options.map((option, index) => (
            <label class="check">
              <input type="radio" name={id} checked={value === index} onChange={() => setValue(index)} />
              <bdi>{option}</bdi>
            </label>
          ))}
        </div>
      )}
      {kind === 'text' && (
        <Field label={t('play.path.your-answer')}>
          <textarea {...typing} rows={3} maxLength={LONGEST_QUESTION_TEXT} dir="auto" />
        </Field>
      )}
      {isNumber && (
        <>
          <Field label={t('play.path.your-answer')}>
            <input {...typing} maxLength={LONGEST_NUMBER} autocomplete="off" spellcheck={false} enterkeyhint="send" />
          </Field>
          {!refusal && <NumberHint ask={ask} reading={reading} />}
        </>
      )}
      <Refusal text={refusal} />
      <div class="row">
        <button class="primary" disabled={isBlank} aria-disabled={isImpossible} aria-busy={sending.busy}>
          {t('play.path.send')}
        </button>
        {isImpossible && (
          <button type="button" class="quiet" onClick={send}>
            {t('play.path.send-anyway')}
          </button>
        )}
        <p class="hint">{t('play.path.first-stands')}</p>
      </div>
      {isNumber && (
        <p class="hint">{t('play.path.how-exact', { exact: Boolean(question.mustBeExact), example: 0.42 })}</p>
      )}
    </form>
  );
}
