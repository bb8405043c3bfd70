import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, OddsboxError, type Schemas } from '../common/api.js';
import { useCurrency } from '../common/currency.js';
import { useDraft } from '../common/drafts.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { queryParam } from '../play/query-params.js';
import { CurrencyField } from '../teach/currency-field.js';
import { UnitShelf } from '../teach/units/shelf.js';
import { LinkForm, type LinkChoice } from './link-form.js';
import { returnToPlatform } from './return-to-platform.js';
import { Tabs } from './tabs.js';

/** In the platform's dialog, the teacher chooses what to add to the course, or edits a link that is there. */
export function Picker({ ticket, acceptsMany, present, ...course }: Schemas['DeepLinking']): JSX.Element {
  const { data: games, refusal } = useGames();
  const [currency, setCurrency] = useDraft(`link-currency ${ticket.slice(-20)}`, course.currency);
  useCurrency('assignment', currency);
  const [isReturning, setReturning] = useState(false);
  async function choose(choice: LinkChoice): Promise<void> {
    const answer = await must(api.POST('/v1/lti/deep-links', { body: { ticket, currency, ...choice } }));
    if (!(await returnToPlatform(answer)))
      throw new OddsboxError(new Response(), { detail: t('launch.pick.dialog-closed') });
    setReturning(true);
  }
  const add = useAction((assignments: Schemas['NewAssignment'][]) => choose({ assignments }));
  const cancel = useAction(() => choose({ assignments: [] }));
  if (isReturning) return <h1 class="waiting">{t('launch.pick.returning')}</h1>;

  const addButton = (words: string, links: Schemas['NewAssignment'][]): JSX.Element => (
    <button class="primary" aria-busy={add.busy} onClick={() => add.run(links)}>
      {words}
    </button>
  );
  const offer = ({ assignments: parts }: Schemas['ReadyUnit']): JSX.Element | JSX.Element[] =>
    acceptsMany || parts.length === 1
      ? addButton(t('launch.pick.add-lesson'), parts)
      : parts.map((part) => addButton(t('launch.pick.add-part', { title: part.title }), [part]));
  const views = {
    ...(present && { present: t('launch.pick.present') }),
    game: t('teach.assignments.set-title'),
    lessons: t('teach.units.title'),
  };
  const view = Object.keys(views).find((name) => name === queryParam('view')) ?? Object.keys(views)[0]!;
  return (
    <>
      <div class="row spread">
        <Title>{present ? t('launch.pick.edit-title') : t('launch.pick.title')}</Title>
        <button onClick={() => cancel.run()}>{t('launch.pick.cancel')}</button>
      </div>
      <Tabs label={t('launch.pick.kinds')} views={views} current={view} />
      <Refusal text={cancel.refusal ?? refusal} />
      {view !== 'present' && <p class="hint">{t('launch.pick.replaces', { known: Boolean(present) })}</p>}
      <div class="form">
        <CurrencyField current={currency} onChange={setCurrency} />
      </div>
      {view === 'lessons' && (
        <>
          <p class="hint">{t('launch.pick.about-lessons', { acceptsMany })}</p>
          <UnitShelf draft="link-notes" offer={offer} refused={add.refusal} />
        </>
      )}
      {view !== 'lessons' && games && (
        <LinkForm key={view} games={games} present={view === 'present' ? present! : undefined} choose={choose} />
      )}
    </>
  );
}
