import type { JSX } from 'preact';
import { api, must, type Schemas } from '../common/api.js';
import { useDraftAction } from '../common/drafts.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Form, Refusal } from '../common/parts.js';
import { CurrencyField } from './currency-field.js';
import { goTo } from './place.js';
import { Rename } from './rename.js';
import { ConfirmButton } from './confirm-button.js';
import { ShareNames } from './share-names.js';

interface Props {
  own: Schemas['Class'];
  onChange: () => void;
}

const change = ({ own: { id }, onChange }: Props, body: Schemas['ClassChange']): Promise<void> =>
  must(api.PATCH('/v1/classes/{id}', { params: { path: { id } }, body })).then(onChange);

export function Settings(props: Props): JSX.Element {
  const { id, name, lockNames, archived, currency } = props.own;
  const setCurrency = useDraftAction(`currency ${id}`, (body) => change(props, body));
  const lock = useAction((lockNames: boolean) => change(props, { lockNames }));
  return (
    <section class="card stack narrow">
      <Rename label={t('teach.class.name')} name={name} of={id} save={(body) => change(props, body)} />
      <Form action={setCurrency} submit={t('teach.pupils.save')}>
        <CurrencyField current={currency} />
      </Form>
      <p class="hint">{t('teach.currency.note')}</p>
      <p>{t('teach.class.names', { locked: lockNames })}</p>
      <div class="row">
        <button aria-busy={lock.busy} onClick={() => lock.run(!lockNames)}>
          {lockNames ? t('teach.class.unlock') : t('teach.class.lock')}
        </button>
      </div>
      <Refusal text={lock.refusal} />
      <ShareNames {...props} />
      <div class="row">
        {!archived && <ConfirmButton deed="archive-class" act={() => change(props, { archived: true })} />}
        <ConfirmButton
          deed="delete-class"
          act={() => must(api.DELETE('/v1/classes/{id}', { params: { path: { id } } })).then(() => goTo())}
        />
      </div>
    </section>
  );
}

/** Stands above every part of an archived class. */
export function Archived(props: Props): JSX.Element {
  const restore = useAction(() => change(props, { archived: false }));
  return (
    <section class="card row spread warning">
      <p>{t('teach.class.archived')}</p>
      <button onClick={() => restore.run()}>{t('teach.class.restore')}</button>
      <Refusal text={restore.refusal} />
    </section>
  );
}
