import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { InviteButton } from '../common/invite-button.js';
import { t } from '../common/messages.js';
import { Field, Form } from '../common/parts.js';
import { Secret } from '../common/secret.js';
import { formatTime } from '../common/words.js';
import { Facts } from './parts.js';

export const NewSite = (): JSX.Element => (
  <div class="columns">
    <SiteForm />
    <PlatformInvitation />
  </div>
);

function SiteForm(): JSX.Element {
  const [made, setMade] = useState<Schemas['SiteWithKey']>();
  const create = useAction(async ({ name, origins }: Record<string, string>) => {
    const body = { name: name!, origins: origins!.split(/[\s,;]+/).filter(Boolean) };
    setMade(await must(api.POST('/v1/sites', { body })));
  });
  return (
    <section class="card stack">
      <h2>{t('admin.new-site.title')}</h2>
      {made ? (
        <>
          <Facts
            facts={[
              [t('admin.site'), made.name],
              [t('admin.site-id'), <code key="id">{made.id}</code>],
            ]}
          />
          <Secret value={made.key} hint={t('admin.keys.copy')} />
          <div class="row">
            <button onClick={() => setMade(undefined)}>{t('admin.new-site.another')}</button>
          </div>
        </>
      ) : (
        <>
          <p>{t('admin.new-site.about')}</p>
          <Form action={create} submit={t('admin.new-site.make')}>
            <div class="stack">
              <Field label={t('admin.new-site.name')}>
                <input name="name" required autocomplete="off" />
              </Field>
              <Field label={t('admin.new-site.origins')}>
                <textarea name="origins" dir="ltr" rows={2} autocapitalize="off" spellcheck={false} />
              </Field>
            </div>
          </Form>
        </>
      )}
    </section>
  );
}

function PlatformInvitation(): JSX.Element {
  const [made, setMade] = useState<Schemas['RegistrationInvitation']>();
  const invite = useAction(async () => setMade(await must(api.POST('/v1/lti/invitations'))));
  return (
    <section class="card stack">
      <h2>{t('admin.platform.title')}</h2>
      <p>{t('admin.platform.about')}</p>
      {made && <Secret value={made.url} hint={t('teach.invite.until', { time: formatTime(made.expiresAt) })} />}
      <InviteButton invite={invite} hasMadeOne={Boolean(made)} />
    </section>
  );
}
