import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { me } from '../common/account.js';
import { api, must, type Schemas } from '../common/api.js';
import { useDraftAction } from '../common/drafts.js';
import { t } from '../common/messages.js';
import { Field, Form, takeFocus, Title } from '../common/parts.js';
import { CurrencyField } from './currency-field.js';
import { replaceCode } from './keep-code.js';
import { classPath } from './paths.js';
import { useTaughtClasses } from './queries.js';
import { QueryError } from './query-error.js';
import { ConfirmButton } from './confirm-button.js';
import { SignIn } from './sign-in.js';
import { requestAsTeacher } from './request-as-teacher.js';

export function Classes(): JSX.Element {
  const teacher = me.value;
  const { data: taught = [], error } = useTaughtClasses();
  const [, navigate] = useLocation();
  const { data: archived = [] } = useTaughtClasses({ archived: true });
  const create = useDraftAction('new-class', ({ name, currency }) =>
    requestAsTeacher(async (headers) => {
      const { id } = await must(api.POST('/v1/classes', { body: { name: name!, currency }, headers }));
      navigate(classPath(id, 'start'));
    }),
  );

  return (
    <>
      <Title>{teacher ? t('teach.classes.mine') : t('teach.title')}</Title>
      {!teacher && <p>{t('teach.about')}</p>}
      <QueryError error={error} />
      {taught.length > 0 && <ClassLinks label={t('teach.classes.list')} classes={taught} />}
      <div class="columns">
        <section class="card stack">
          <h2>{t('teach.classes.new')}</h2>
          <Form action={create} submit={t('teach.classes.make')}>
            <Field label={t('teach.class.name')}>
              <input name="name" required autocomplete="off" ref={teacher ? undefined : takeFocus} />
            </Field>
            <CurrencyField />
          </Form>
        </section>
        {teacher ? (
          <section class="card stack">
            <h2>{t('teach.sign-in.code')}</h2>
            <div class="row">
              <ConfirmButton kind="replace-own-code" act={replaceCode} />
            </div>
          </section>
        ) : (
          <SignIn />
        )}
      </div>
      {archived.length > 0 && (
        <>
          <h2>{t('teach.classes.archived')}</h2>
          <ClassLinks label={t('teach.classes.archived')} classes={archived} />
        </>
      )}
    </>
  );
}

const ClassLinks = ({ label, classes }: { label: string; classes: Schemas['Class'][] }): JSX.Element => (
  <nav class="row" aria-label={label}>
    {classes.map(({ id, name }) => (
      <Link key={id} class="card door" href={classPath(id)}>
        <bdi>{name}</bdi>
      </Link>
    ))}
  </nav>
);
