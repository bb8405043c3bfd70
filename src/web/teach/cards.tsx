import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { baseUrl } from '../common/facts.js';
import { worded } from '../common/messages.js';
import { Title } from '../common/parts.js';
import { recall, remember } from '../common/storage.js';
import { address, OnlyHere, withoutScheme } from './address.js';
import { Risky } from './risky.js';

const KEY = 'oddsbox-cards';

/** Sign-in codes by player. The server gives each only once, so they outlast a reload, but not the tab. */
const codes = signal(JSON.parse(recall(KEY, 'sessionStorage') ?? '{}') as Record<string, string | null>);
codes.subscribe((now) => remember(KEY, JSON.stringify(now), 'sessionStorage'));

export function keepCodes(given: { playerId: string; signInCode: string | null }[]): void {
  codes.value = { ...codes.value, ...Object.fromEntries(given.map((each) => [each.playerId, each.signInCode])) };
}

export const forgetCodes = (): void => void (codes.value = {});

const markPage = (cards: HTMLElement | null): void => void document.body.classList.toggle('has-cards', !!cards);

/** When the page is printed, these are all that appears. */
export function Cards({ members, className }: { members: Schemas['Member'][]; className: string }): JSX.Element | null {
  const holders = members.filter(({ playerId }) => codes.value[playerId]);
  if (!holders.length) return null;
  const putAway = async (): Promise<void> => keepCodes(holders.map(({ playerId }) => ({ playerId, signInCode: null })));
  return (
    <>
      {!address.value && <OnlyHere />}
      <section class="card stack printed" ref={markPage}>
        <div class="row spread">
          <Title as="h2" key={holders.length}>
            {worded('teach.cards.title')}
          </Title>
          <div class="row">
            <Risky deed="put-cards-away" act={putAway} />
            <button class="primary" onClick={() => print()}>
              {worded('teach.cards.print')}
            </button>
          </div>
        </div>
        <p>{worded('teach.cards.about')}</p>
        <ul class="cards">
          {holders.map(({ playerId, name }) => (
            <li key={playerId}>
              <strong class="who">{name}</strong>
              <span class="hint who">{className}</span>
              <span class="who">{worded('teach.cards.how', { address: withoutScheme(address.value ?? baseUrl) })}</span>
              <span class="code">{codes.value[playerId]}</span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
