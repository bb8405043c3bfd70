import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { baseUrl } from '../../common/facts.js';
import { useAction } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { Dialog, Refusal, Title } from '../../common/parts.js';
import { numberedName } from '../../common/pupil-name.js';
import { recall, remember } from '../../common/storage.js';
import { address, OnlyHere, withoutScheme } from '../address.js';
import { Risky } from '../risky.js';
import { idsOf, type ForMany } from './members.js';

const KEY = 'oddsbox-cards';

/** Sign-in codes by player. The server gives each only once, so they outlast a reload, but not the tab. */
const codes = signal(JSON.parse(recall(KEY, 'sessionStorage') ?? '{}') as Record<string, string | null>);
codes.subscribe((now) => remember(KEY, JSON.stringify(now), 'sessionStorage'));

export function keepCodes(given: { playerId: string; signInCode: string | null }[]): void {
  codes.value = { ...codes.value, ...Object.fromEntries(given.map((each) => [each.playerId, each.signInCode])) };
}

const dropCodes = (pupils: { playerId: string }[]): void =>
  keepCodes(pupils.map(({ playerId }) => ({ playerId, signInCode: null })));

export const forgetCodes = (): void => void (codes.value = {});

/** The old cards stop working, even if the answer is lost, so they are no longer shown. */
export async function makeCards(id: string, pupils: { playerId: string }[]): Promise<void> {
  dropCodes(pupils);
  const body = { playerIds: idsOf(pupils) };
  keepCodes((await must(api.POST('/v1/classes/{id}/cards', { params: { path: { id } }, body }))).items);
  scrollTo(0, 0);
}

export function NewCards({ classId, pupils, onClose }: ForMany): JSX.Element {
  const make = useAction(() => makeCards(classId, pupils).then(onClose));
  const count = pupils.length;
  return (
    <Dialog title={worded('teach.cards.new.question', { count })} onClose={onClose}>
      <p>{worded('teach.cards.new.warning')}</p>
      <button class="danger" aria-busy={make.busy} onClick={() => make.run()}>
        {worded('teach.cards.new.yes', { count })}
      </button>
      <Refusal text={make.refusal} />
    </Dialog>
  );
}

const markPage = (cards: HTMLElement | null): void => void document.body.classList.toggle('has-cards', !!cards);

/** When the page is printed, these are all that appears. */
export function Cards({ members, className }: { members: Schemas['Member'][]; className: string }): JSX.Element | null {
  const holders = members.filter(({ playerId }) => codes.value[playerId]);
  if (!holders.length) return null;
  const putAway = async (): Promise<void> => dropCodes(holders);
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
        <p class="hint">{worded('teach.cards.opens')}</p>
        <ul class="cards">
          {holders.map(({ playerId, reference, ...pupil }) => (
            <li key={playerId}>
              <strong class="who">
                <bdi>{numberedName(pupil)}</bdi>
              </strong>
              {pupil.namesake && reference && (
                <span class="who">
                  <bdi>{reference}</bdi>
                </span>
              )}
              <span class="hint who">
                <bdi>{className}</bdi>
              </span>
              <span class="who">{worded('teach.cards.how', { address: withoutScheme(address.value ?? baseUrl) })}</span>
              <span>
                <span class="code">{codes.value[playerId]}</span>
              </span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
