import type { JSX } from 'preact';
import { me, resume, signOut } from '../common/account.js';
import { show, TopBar } from '../common/page.js';
import { Risky } from '../common/parts.js';
import { forgetCodes } from './cards.js';
import { ClassPage } from './class-page.js';
import { Classes } from './classes.js';
import { hasKeptCode, KeepCode } from './keep-code.js';
import { goTo, linkTo, place } from './place.js';
import './teach.css';

function Teach(): JSX.Element {
  const teacher = me.value;
  const [classId] = place.value;
  async function leave(): Promise<void> {
    forgetCodes();
    signOut();
    goTo();
  }
  return (
    <>
      <TopBar>
        {teacher && (
          <div class="row">
            <p class="who">
              Teaching as <strong>{teacher.name}</strong>
            </p>
            <a class="quiet" href={linkTo()}>
              My classes
            </a>
            <Risky label="Sign out" question="Sign out?" act={leave}>
              You will need your sign-in code to reach your classes again. If you have lost it, first get a new one
              under “My classes”.
            </Risky>
          </div>
        )}
      </TopBar>
      <main class="stack" key={teacher?.id}>
        {teacher === undefined ? (
          <h1>Getting ready…</h1>
        ) : teacher && !hasKeptCode() ? (
          <KeepCode />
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
