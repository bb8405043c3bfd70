import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { addresses } from '../common/page-config.js';
import { markedUp, t } from '../common/messages.js';

/** Where pupils are sent, by the projector and by their cards. Undefined while they cannot connect. */
export const address = signal(addresses[0]);

export const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

// eslint-disable-next-line no-restricted-syntax -- It is the same in every language.
const COMMAND = 'npm run lan';

export const LocalOnlyWarning = (): JSX.Element => (
  <section class="card stack warning">
    <h2>{t('teach.only-here.title')}</h2>
    <ol>
      <li>{t('teach.only-here.connect')}</li>
      <li>{t('teach.only-here.stop')}</li>
      <li>{markedUp('teach.only-here.restart', { command: <strong class="code">{COMMAND}</strong> })}</li>
      <li>{t('teach.only-here.reload')}</li>
    </ol>
  </section>
);
