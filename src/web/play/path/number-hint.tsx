import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { paragraph } from '../../common/words.js';
import type { AskedQuestion } from './asked.js';
import type { NumberReading } from './number-reading.js';

/** Such as 17 for a chance, where 17% was probably meant. */
export const isImpossibleChance = (ask: AskedQuestion['ask'], { number }: NumberReading): boolean =>
  ask?.form === 'chance' && number !== undefined && (number.value < 0 || number.value > 1);

function describeNumber({ form, value, numerator, denominator }: Schemas['TypedNumber']): string {
  if (form === 'fraction')
    return t('play.path.read.fraction', { numerator: numerator!, denominator: denominator!, value });
  return form === 'percent'
    ? t('play.path.read.percent', { percent: value * 100, value })
    : t('play.path.read.decimal', { value });
}

/** Under a typed number: how it is read or, until that is known, how to type one. */
export function NumberHint({ ask, reading = {} }: { ask: AskedQuestion['ask']; reading?: NumberReading }): JSX.Element {
  const { number, refusal } = reading;
  const example =
    ask?.form === 'amount'
      ? t('play.path.type-amount', { example: 25_000 })
      : t('play.path.type-number', { example: 0.375 });
  return (
    <div class="number-hint">
      {/* The example is outside the status, or a screen reader would say it again at each key. */}
      <div role="status">
        {number && (
          <p class="echo">
            {paragraph(describeNumber(number), isImpossibleChance(ask, reading) && t('play.path.no-chance'))}
          </p>
        )}
        {refusal && <p class="hint">{refusal}</p>}
      </div>
      {!number && !refusal && <p class="hint">{example}</p>}
    </div>
  );
}
