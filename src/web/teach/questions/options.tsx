import type { JSX } from 'preact';
import { t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import type { Written } from './drafts.js';

const OPTIONS = { least: 2, most: 12, longest: 200 };

interface Props {
  question: Written;
  answered: boolean;
  edit: (part: Partial<Written>) => void;
}

/** A multiple choice's options, and which is right. */
export function Options({ question, answered, edit }: Props): JSX.Element {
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
              maxLength={OPTIONS.longest}
              value={option}
              onInput={({ currentTarget: { value } }) =>
                edit({ options: options.map((other, place) => (place === index ? value : other)) })
              }
            />
          </Field>
          {!answered && options.length > OPTIONS.least && (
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
        {!answered && options.length < OPTIONS.most && (
          <button type="button" onClick={() => edit({ options: [...options, ''] })}>
            {t('teach.question.add-option')}
          </button>
        )}
      </div>
    </>
  );
}
