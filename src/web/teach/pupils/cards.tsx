import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, type Schemas } from '../../common/api.js';
import { baseUrl } from '../../common/page-config.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Dialog, Refusal, Title } from '../../common/parts.js';
import { numberedName } from '../../common/pupil-name.js';
import { address, LocalOnlyWarning, withoutScheme } from '../address.js';
import { ConfirmButton } from '../confirm-button.js';
import { UNCACHED } from '../queries.js';
import { QueryError } from '../query-error.js';
import { codes, dropCodes, findDeadCodes, keepCodes } from './card-codes.js';
import { listPlayerIds, type PupilsDialogProps } from './members.js';

/** The old cards stop working, even if the answer is lost, so they are no longer shown. */
export async function makeCards(id: string, pupils: { playerId: string }[]): Promise<void> {
  dropCodes(pupils);
  const body = { playerIds: listPlayerIds(pupils) };
  keepCodes((await must(api.POST('/v1/classes/{id}/cards', { params: { path: { id } }, body }))).items);
  scrollTo(0, 0);
}

export function NewCards({ classId, pupils, onClose }: PupilsDialogProps): JSX.Element {
  const make = useAction(() => makeCards(classId, pupils).then(onClose));
  const count = pupils.length;
  return (
    <Dialog title={t('teach.cards.new.question', { count })} onClose={onClose}>
      <p>{t('teach.cards.new.warning')}</p>
      <button class="danger" aria-busy={make.busy} onClick={() => make.run()}>
        {t('teach.cards.new.yes', { count })}
      </button>
      <Refusal text={make.refusal} />
    </Dialog>
  );
}

const markPage = (cards: HTMLElement | null): void => void document.body.classList.toggle('has-cards', !!cards);

interface CardsProps {
  classId: string;
  className: string;
  members: Schemas['Member'][];
}

/** When the page is printed, these are all that appears. */
export function Cards({ classId, className, members }: CardsProps): JSX.Element {
  // A card can be replaced in another tab, on another device or by its pupil, so only the server knows which work.
  const { data: deadCodes, error } = useQuery({
    queryKey: ['class', classId, 'dead-cards'],
    queryFn: () => findDeadCodes(classId, members),
    ...UNCACHED,
  });
  const [wasStale, setWasStale] = useState(false);
  const holders = members.filter(({ playerId }) => {
    const code = codes.value[playerId];
    return code && deadCodes && !deadCodes.includes(code);
  });
  const printCards = useAction(async () => {
    const isStale = (await findDeadCodes(classId, holders)).length > 0;
    setWasStale(isStale);
    if (!isStale) print();
  });
  const notice = wasStale ? <Refusal text={t('teach.cards.stale')} /> : <QueryError error={deadCodes ? null : error} />;
  if (!holders.length) return notice;
  const putAway = async (): Promise<void> => dropCodes(members);
  return (
    <>
      {notice}
      {!address.value && <LocalOnlyWarning />}
      <section class="card stack printed" ref={markPage}>
        <div class="row spread">
          <Title as="h2" key={holders.length}>
            {t('teach.cards.title')}
          </Title>
          <div class="row">
            <ConfirmButton kind="put-cards-away" act={putAway} />
            <button class="primary" aria-busy={printCards.busy} onClick={() => printCards.run()}>
              {t('teach.cards.print')}
            </button>
          </div>
        </div>
        <Refusal text={printCards.refusal} />
        <p>{t('teach.cards.about')}</p>
        <p class="hint">{t('teach.cards.opens')}</p>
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
              <span class="who">{t('teach.cards.how', { address: withoutScheme(address.value ?? baseUrl) })}</span>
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
