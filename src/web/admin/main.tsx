import { useQueryClient } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Route, Switch } from 'wouter-preact';
import { token } from '../common/api.js';
import { t } from '../common/messages.js';
import { mountPage, TopBar } from '../common/page.js';
import { Title } from '../common/parts.js';
import { TeacherProviders } from '../teach/providers.js';
import { TabLinks } from '../teach/tab-links.js';
import { keepToken, resumeAdmin } from './admin-token.js';
import { Classes } from './classes.js';
import { NewSite } from './new-site.js';
import { Overview } from './overview.js';
import { Players } from './players.js';
import { SignIn } from './sign-in.js';
import { SitePage } from './site-page.js';
import '../teach/teach.css';
import './admin.css';

function Views(): JSX.Element {
  const queryClient = useQueryClient();
  useLayoutEffect(() => () => queryClient.clear(), []);
  const tabs = {
    sites: t('admin.tab.sites'),
    classes: t('admin.tab.classes'),
    players: t('admin.tab.players'),
    add: t('admin.tab.add'),
  };
  return (
    <>
      <Title>{t('admin.title')}</Title>
      <TabLinks label={t('admin.title')} tabs={tabs} />
      <Switch>
        <Route path="/sites/:id">{({ id }) => <SitePage key={id} id={id} />}</Route>
        <Route path="/classes" component={Classes} />
        <Route path="/players" component={Players} />
        <Route path="/add" component={NewSite} />
        <Route component={Overview} />
      </Switch>
    </>
  );
}

const Admin = (): JSX.Element => (
  <TeacherProviders>
    <TopBar>
      {token.value && (
        <div class="row">
          <button class="quiet" onClick={() => keepToken(undefined)}>
            {t('teach.confirm.sign-out.button')}
          </button>
        </div>
      )}
    </TopBar>
    <main class="stack" key={token.value}>
      {token.value ? <Views /> : <SignIn />}
    </main>
  </TeacherProviders>
);

resumeAdmin();
mountPage(<Admin />);
