import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, readAllPages, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Field, Form, Title } from '../common/parts.js';
import { Secret } from '../common/secret.js';
import { formatTime } from '../common/words.js';
import { ConfirmButton } from '../teach/confirm-button.js';
import { QueryError } from '../teach/query-error.js';
import { Facts, formatTimeOrNever } from './parts.js';

/** A site, with its keys. */
export function SitePage({ id }: { id: string }): JSX.Element {
  const params = { path: { id } };
  const { data: site, error } = useQuery({
    queryKey: ['site', id],
    queryFn: () => must(api.GET('/v1/sites/{id}', { params })),
  });
  if (!site) return <QueryError error={error} />;
  return (
    <>
      <Title as="h2">
        <bdi>{site.name}</bdi>
      </Title>
      <Facts facts={[[t('admin.site-id'), <code key="id">{id}</code>]]} />
      <div class="columns">
        <KeyList siteId={id} />
        <NewKey siteId={id} />
      </div>
    </>
  );
}

function KeyList({ siteId: id }: { siteId: string }): JSX.Element {
  const { data: keys = [], error } = useQuery({
    queryKey: ['site', id, 'keys'],
    queryFn: () => readAllPages((query) => must(api.GET('/v1/sites/{id}/keys', { params: { path: { id }, query } }))),
  });
  const endKey = (keyId: string): Promise<void> =>
    must(api.DELETE('/v1/sites/{id}/keys/{keyId}', { params: { path: { id, keyId } } }));
  return (
    <section class="card stack">
      <h2>{t('admin.keys.title')}</h2>
      <QueryError error={error} />
      <ul class="records">
        {keys.map((key) => (
          <li key={key.id}>
            <div class="row spread" role="group" aria-labelledby={key.id}>
              <h3 id={key.id}>
                <bdi>{key.name}</bdi>
              </h3>
              <ConfirmButton kind="end-key" act={() => endKey(key.id)} />
            </div>
            <Facts
              facts={[
                [t('admin.keys.access'), key.access === 'full' ? t('admin.keys.full') : t('admin.keys.read')],
                [t('admin.created'), formatTime(key.createdAt)],
                [t('admin.keys.last-used'), formatTimeOrNever(key.lastUsedAt)],
              ]}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewKey({ siteId: id }: { siteId: string }): JSX.Element {
  const [made, setMade] = useState<string>();
  const params = { path: { id } };
  const create = useAction(async (fields: Record<string, string>) => {
    const body = fields as Schemas['NewSiteKey'];
    setMade((await must(api.POST('/v1/sites/{id}/keys', { params, body }))).key);
  });
  const replaceKeys = async (): Promise<void> => setMade((await must(api.POST('/v1/sites/{id}/key', { params }))).key);
  return (
    <section class="card stack">
      <h2>{t('admin.keys.new')}</h2>
      {made && <Secret value={made} hint={t('admin.keys.copy')} />}
      <Form key={made} action={create} submit={t('admin.keys.make')}>
        <Field label={t('admin.keys.name')}>
          <input name="name" required autocomplete="off" />
        </Field>
        <Field label={t('admin.keys.access')}>
          <select name="access">
            <option value="read">{t('admin.keys.read')}</option>
            <option value="full">{t('admin.keys.full')}</option>
          </select>
        </Field>
      </Form>
      <div class="row">
        <ConfirmButton kind="replace-keys" act={replaceKeys} />
      </div>
    </section>
  );
}
