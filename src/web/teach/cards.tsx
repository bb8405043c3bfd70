import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { addresses, baseUrl } from '../common/facts.js';
import { withoutScheme } from './join-code.js';

export interface Card {
  playerId: string;
  name: string;
  signInCode: string | null;
}

/** When the page is printed, these are all that appears. */
export function Cards({ cards, className }: { cards: Card[]; className: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), [cards]);
  return (
    <section class="card stack printed">
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1}>
          Sign-in cards
        </h2>
        <button class="primary" onClick={() => print()}>
          Print the cards
        </button>
      </div>
      <p>Print or copy these now: once you leave this class’s page, a code can only be replaced.</p>
      <ul class="cards">
        {cards.map(({ playerId, name, signInCode }) => (
          <li key={playerId}>
            <strong class="who">{name}</strong>
            <span class="hint who">{className}</span>
            <span class="who">Go to {withoutScheme(addresses[0] ?? baseUrl)} and choose “Enter a code”:</span>
            <span class="code">{signInCode}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
