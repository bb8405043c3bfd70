import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { me } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useDraftAction } from '../common/drafts.js';
import { t } from '../common/messages.js';
import { Field, Form, Title } from '../common/parts.js';
import { classPath } from './paths.js';
import { SignIn } from './sign-in.js';
import { requestAsTeacher } from './request-as-teacher.js';

/** Where an invitation's link leads. */
export function AcceptInvitation({ code }: { code: string }): JSX.Element {
  const [, navigate] = useLocation();
  const accept = useDraftAction('invitation', ({ name }) =>
    requestAsTeacher(async (headers) => {
      const { id } = await must(api.POST('/v1/invitations/accept', { body: { code, name }, headers }));
      // In its place, so that the code is not left in the tab's history.
      navigate(classPath(id, 'teachers'), { replace: true });
    }),
  );
  return (
    <>
      <Title>{t('teach.invited.title')}</Title>
      <div class="columns">
        <section class="card stack">
          <p>{me.value ? t('teach.invited.signed-in') : t('teach.invited.newcomer')}</p>
          <Form action={accept} submit={t('teach.invited.accept')}>
            <Field label={t('teach.invited.name')}>
              <input name="name" required autocomplete="off" />
            </Field>
          </Form>
        </section>
        {!me.value && <SignIn />}
      </div>
    </>
  );
}
