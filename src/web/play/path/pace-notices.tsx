import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../common/messages.js';
import { catchFocus } from '../../common/parts.js';
import type { Step } from './steps.js';

/** Takes the place of the whole lesson. */
export function Paused(): JSX.Element {
  // A dialog that is hidden with the lesson would still block the whole page.
  useEffect(() => document.querySelector<HTMLDialogElement>('dialog[open]')?.close(), []);
  return (
    <section class="card stack narrow centred paused" ref={catchFocus} tabIndex={-1} role="alert">
      <i aria-hidden="true" />
      <h1>{t('play.pace.paused')}</h1>
      <p>{t('play.pace.paused-about')}</p>
    </section>
  );
}

export const AwaitedStep = ({ step }: { step: Step }): JSX.Element => (
  <p class="awaited-step" role="status">
    {t('play.pace.awaited', { step: t(`play.path.step.${step}`) })}
  </p>
);
