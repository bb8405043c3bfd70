import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { InviteButton } from '../common/invite-button.js';
import { numeral, t } from '../common/messages.js';
import { addresses, baseUrl } from '../common/page-config.js';
import { Dialog, Refusal } from '../common/parts.js';
import { Secret } from '../common/secret.js';
import { formatTime } from '../common/words.js';
import { buildAuthorization } from './admin-token.js';
import { Facts } from './parts.js';
import { useServerStatus } from './queries.js';
import { Search } from './search.js';

type FoundClass = Schemas['FoundClass'];

export const Classes = (): JSX.Element => (
  <Search<FoundClass>
    kind="classes"
    find={(query) => must(api.GET('/v1/admin/classes', { params: { query } }))}
    renderRow={(found) => <ClassRow found={found} />}
  />
);

function ClassRow({ found }: { found: FoundClass }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="row spread">
        <h3 id={found.id}>
          <bdi>{found.name}</bdi> {found.archived && <span class="badge">{t('admin.classes.archived')}</span>}
        </h3>
        <button aria-describedby={found.id} onClick={() => setOpen(true)}>
          {t('admin.give-back.button')}
        </button>
      </div>
      <Facts
        facts={[
          [t('admin.site'), found.siteName ?? t('admin.public-site')],
          [t('admin.classes.pupils'), numeral(found.members)],
          [t('admin.created'), formatTime(found.createdAt)],
        ]}
      />
      {isOpen && (
        <Dialog title={found.name} onClose={() => setOpen(false)}>
          {found.fromPlatform ? <p>{t('admin.give-back.platform')}</p> : <GiveBack found={found} />}
        </Dialog>
      )}
    </>
  );
}

/** A site's teacher cannot sign in on /teach, so they get a bare code, which their site accepts for them. */
function GiveBack({ found: { id, siteId, fromRoster } }: { found: FoundClass }): JSX.Element {
  const [made, setMade] = useState<Schemas['Invitation']>();
  const invite = useAction(async () =>
    setMade(await must(api.POST('/v1/classes/{id}/invitations', { params: { path: { id } } }))),
  );
  const isSignUpClosed = useServerStatus().data?.publicSignUp === false;
  const time = made ? formatTime(made.expiresAt) : '';
  return (
    <>
      <p>{t('admin.give-back.warning')}</p>
      <p>{siteId ? t('admin.give-back.site') : t('admin.give-back.about')}</p>
      {fromRoster && <p>{t('admin.give-back.roster')}</p>}
      {made && siteId && <Secret value={made.code} hint={t('admin.give-back.code-until', { time })} />}
      {made && !siteId && (
        <Secret
          value={`${addresses[0] ?? baseUrl}/teach#/invitation/${made.code}`}
          hint={t('teach.invite.until', { time })}
        />
      )}
      <InviteButton invite={invite} hasMadeOne={Boolean(made)} />
      {isSignUpClosed && !siteId && <NewAccount />}
    </>
  );
}

/** Where sign-up is closed, a teacher who has lost their account cannot make another to accept the invitation with. */
function NewAccount(): JSX.Element {
  const [code, setCode] = useState<string>();
  const create = useAction(async () => {
    const { token } = await must(api.POST('/v1/players', { body: {} }));
    const headers = buildAuthorization(token);
    setCode((await must(api.POST('/v1/players/me/sign-in-code', { headers }))).signInCode);
  });
  return (
    <>
      <p>{t('admin.account.about')}</p>
      {code ? (
        <Secret value={code} hint={t('admin.account.hint')} />
      ) : (
        <div class="row">
          <button aria-busy={create.busy} onClick={() => create.run()}>
            {t('admin.account.make')}
          </button>
        </div>
      )}
      <Refusal text={create.refusal} />
    </>
  );
}
