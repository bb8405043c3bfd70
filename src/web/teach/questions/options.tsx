import type { JSX } from 'preact';
import { LONGEST_OPTION, OPTION_COUNT } from '../../../domain/limits.js';
import { t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import type { WrittenQuestion } from './written-question.js';

const [FEWEST_OPTIONS, MOST_OPTIONS] = OPTION_COUNT;

interface Props {
  question: WrittenQuestion;
  answered: boolean;
  edit: (part: Partial<WrittenQuestion>) => void;
}

/** A multiple choice's options, and which is right. */
export function ChoiceOptions({ question, answered, edit }: Props): JSX.Element {
  const options = question.options!;
  const answer = question.answer as number | undefined;
  function remove(gone: number): void {
    const right = answer === undefined || answer === gone ? undefined : answer - Number(answer > gone);
    edit({ options: options.filter((_, index) => index !== gone), answer: right });
  }
  return (
    <>
      {options.map((option, index) => (
        <div class="form">
          <Field label={t('teach.question.option', { number: index + 1 })}>
            <input
              required
              autocomplete="off"
              maxLength={LONGEST_OPTION}
              value={option}
              onInput={({ currentTarget: { value } }) =>
                edit({ options: options.map((other, place) => (place === index ? value : other)) })
              }
            />
          </Field>
          {!answered && options.length > FEWEST_OPTIONS && (
            <button type="button" class="quiet" onClick={() => remove(index)}>
              {t('teach.question.remove-option', { number: index + 1 })}
            </button>
          )}
        </div>
      ))}
      <div class="form">
        <Field label={t('teach.question.right-option')}>
          <select
            value={answer ?? ''}
            onChange={({ currentTarget: { value } }) => edit({ answer: value ? Number(value) : undefined })}
          >
            <option value="">{t('teach.question.no-right-option')}</option>
            {options.map((option, index) => (
              <option value={index}>{option || t('teach.question.option', { number: index + 1 })}</option>
            ))}
          </select>
        </Field>
        {!answered && options.length < MOST_OPTIONS && (
          <button type="button" onClick={() => edit({ options: [...options, ''] })}>
            {t('teach.question.add-option')}
          </button>
        )}
      </div>
    </>
  );
}
