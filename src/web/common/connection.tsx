import type { JSX } from 'preact';
import { connected } from './api.js';
import { t } from './messages.js';
import { useOutOfSight } from './out-of-sight.js';

export function Connection(): JSX.Element {
  const unseen = useOutOfSight(!connected.value);
  return (
    <div role="status" class="connection" style={{ top: unseen?.top }}>
      {!connected.value && <p>{t('page.connection-lost')}</p>}
    </div>
  );
}
