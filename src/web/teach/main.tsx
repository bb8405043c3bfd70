import type { JSX } from 'preact';
import { Link, Route, Switch, useLocation } from 'wouter-preact';
import { me, resumeSignIn, signOut } from '../common/account.js';
import { bold, markedUp, t } from '../common/messages.js';
import { mountPage, TopBar } from '../common/page.js';
import { ClassPage } from './class-page.js';
import { Classes } from './classes.js';
import { ConfirmButton } from './confirm-button.js';
import { AcceptInvitation } from './invitation.js';
import { hasKeptCode, KeepCode } from './keep-code.js';
import { CLASSES_PATH } from './paths.js';
import { TeacherProviders } from './providers.js';
import './teach.css';
import './lessons.css';

/** It opens in a tab of its own, so that a teacher can follow its steps in this one. */
const GuideLink = (): JSX.Element => (
  <a class="quiet" href="assets/guide/first-lesson.html" hreflang="en" target="_blank">
    {t('teach.guide')}
  </a>
);

function TeacherBar({ name }: { name: string }): JSX.Element {
  const [, navigate] = useLocation();
  async function leave(): Promise<void> {
    signOut();
    navigate(CLASSES_PATH);
  }
  return (
    <>
      <p class="who">{markedUp('teach.who', { b: bold, name })}</p>
      <Link class="quiet" href={CLASSES_PATH}>
        {t('teach.classes.mine')}
      </Link>
      <ConfirmButton kind="sign-out" act={leave} />
    </>
  );
}

function Views(): JSX.Element {
  const teacher = me.value;
  if (teacher === undefined) return <h1>{t('page.getting-ready')}</h1>;
  if (teacher && !hasKeptCode()) return <KeepCode />;
  return (
    <Switch>
      <Route path="/invitation/:code">{({ code }) => <AcceptInvitation code={code} />}</Route>
      {teacher && (
        <Route path="/:classId" nest>
          {({ classId }) => <ClassPage key={classId} id={classId} />}
        </Route>
      )}
      <Route component={Classes} />
    </Switch>
  );
}

const Teach = (): JSX.Element => (
  <TeacherProviders>
    <TopBar>
      <div class="row">
        {me.value && <TeacherBar name={me.value.name} />}
        <GuideLink />
      </div>
    </TopBar>
    <main class="stack" key={me.value?.id}>
      <Views />
    </main>
  </TeacherProviders>
);

mountPage(<Teach />);
void resumeSignIn('teacher');
