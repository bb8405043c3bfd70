import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { addresses } from '../common/facts.js';

/** Where pupils are sent, by the projector and by their cards. Undefined while they cannot connect. */
export const address = signal(addresses[0]);

export const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

export const OnlyHere = (): JSX.Element => (
  <section class="card stack warning">
    <h2>Only this computer can reach Oddsbox</h2>
    <ol>
      <li>Connect this computer to the pupils’ network.</li>
      <li>In the window where Oddsbox is running, press Ctrl+C.</li>
      <li>
        Start it again with <strong class="code">npm start -- --lan</strong>
      </li>
      <li>Reload this page, for the address and the QR code. Your class is kept.</li>
    </ol>
  </section>
);
