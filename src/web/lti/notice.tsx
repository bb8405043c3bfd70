import type { ComponentChildren, JSX } from 'preact';
import { t } from '../common/messages.js';
import { TopBar } from '../common/page.js';

/** A whole page with one thing to say: by default, to wait. */
export const Notice = ({ title, children }: { title?: string; children?: ComponentChildren }): JSX.Element => (
  <>
    <TopBar home={false} />
    <main class="stack notice">
      <h1 class={title ? '' : 'waiting'}>{title ?? t('page.getting-ready')}</h1>
      {children}
    </main>
  </>
);
