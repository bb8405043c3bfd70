import type { JSX } from 'preact';
import { me, resume, signOut } from '../common/account.js';
import { bold, markedUp, t } from '../common/messages.js';
import { show, TopBar } from '../common/page.js';
import { ClassPage } from './class-page.js';
import { Classes } from './classes.js';
import { Invitation } from './invitation.js';
import { hasKeptCode, KeepCode } from './keep-code.js';
import { goTo, linkTo, place } from './place.js';
import { ConfirmButton } from './confirm-button.js';
import './teach.css';
import './lessons.css';

function Teach(): JSX.Element {
  const teacher = me.value;
  const [classId, code = ''] = place.value;
  async function leave(): Promise<void> {
    signOut();
    goTo();
  }
  return (
    <>
      <TopBar>
        {teacher && (
          <div class="row">
            <p class="who">{markedUp('teach.who', { b: bold, name: teacher.name })}</p>
            <a class="quiet" href={linkTo()}>
              {t('teach.classes.mine')}
            </a>
            <ConfirmButton deed="sign-out" act={leave} />
          </div>
        )}
      </TopBar>
      <main class="stack" key={teacher?.id}>
        {teacher === undefined ? (
          <h1>{t('page.getting-ready')}</h1>
        ) : teacher && !hasKeptCode() ? (
          <KeepCode />
        ) : classId === 'invitation' ? (
          <Invitation code={code} />
        ) : teacher && classId ? (
          <ClassPage key={classId} id={classId} />
        ) : (
          <Classes />
        )}
      </main>
    </>
  );
}

show(<Teach />);
void resume('teacher');
