import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Route, Switch } from 'wouter-preact';
import { api, createRefusal, must, type Schemas } from '../common/api.js';
import { useCurrency } from '../common/currency.js';
import { useDraft } from '../common/drafts.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { CurrencyField } from '../teach/currency-field.js';
import { TeacherProviders } from '../teach/providers.js';
import { useGames } from '../teach/queries.js';
import { QueryError } from '../teach/query-error.js';
import { TabLinks } from '../teach/tab-links.js';
import { UnitShelf } from '../teach/units/shelf.js';
import { LinkForm, type LinkChoice } from './link-form.js';
import { returnToPlatform } from './return-to-platform.js';

/** In the platform's dialog, the teacher chooses what to add to the course, or edits a link that is there. */
export const Picker = (deepLinking: Schemas['DeepLinking']): JSX.Element => (
  <TeacherProviders>
    <PickerViews {...deepLinking} />
  </TeacherProviders>
);

function PickerViews({ ticket, acceptsMany, present, ...course }: Schemas['DeepLinking']): JSX.Element {
  const { data: games, error } = useGames();
  const [currency, setCurrency] = useDraft(`link-currency ${ticket.slice(-20)}`, course.currency);
  useCurrency('assignment', currency);
  const [isReturning, setReturning] = useState(false);
  async function choose(choice: LinkChoice): Promise<void> {
    const answer = await must(api.POST('/v1/lti/deep-links', { body: { ticket, currency, ...choice } }));
    if (!(await returnToPlatform(answer))) throw createRefusal(t('launch.pick.dialog-closed'));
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
  const tabs = {
    ...(present && { present: t('launch.pick.present') }),
    game: t('teach.assignments.set-title'),
    lessons: t('teach.units.title'),
  };
  const currencyField = (
    <div class="form">
      <CurrencyField current={currency} onChange={setCurrency} />
    </div>
  );
  const replacesHint = <p class="hint">{t('launch.pick.replaces', { known: Boolean(present) })}</p>;
  return (
    <>
      <div class="row spread">
        <Title>{present ? t('launch.pick.edit-title') : t('launch.pick.title')}</Title>
        <button onClick={() => cancel.run()}>{t('launch.pick.cancel')}</button>
      </div>
      <TabLinks label={t('launch.pick.kinds')} tabs={tabs} />
      <Refusal text={cancel.refusal} />
      <QueryError error={error} />
      <Switch>
        <Route path="/lessons" nest>
          {replacesHint}
          {currencyField}
          <p class="hint">{t('launch.pick.about-lessons', { acceptsMany })}</p>
          <UnitShelf offer={offer} refused={add.refusal} />
        </Route>
        <Route path={present ? '/game' : undefined}>
          {replacesHint}
          {currencyField}
          {games && <LinkForm key="new" games={games} choose={choose} />}
        </Route>
        <Route>
          {currencyField}
          {games && <LinkForm key="present" games={games} present={present!} choose={choose} />}
        </Route>
      </Switch>
    </>
  );
}
