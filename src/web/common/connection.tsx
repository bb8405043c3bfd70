import type { JSX } from 'preact';
import { connected } from './api.js';
import { worded } from './messages.js';

export const Connection = (): JSX.Element => (
  <div role="status" class="connection">
    {!connected.value && <p>{worded('page.connection-lost')}</p>}
  </div>
);
