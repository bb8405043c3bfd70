import { render, type ComponentChildren, type JSX } from 'preact';
import { mayChooseTheme } from '../theme/choice.js';
import { ThemeSwitch } from '../theme/switch.js';
import { Connection } from './connection.js';
import { baseUrl, framed } from './page-config.js';
import { LanguageMenu } from './language-menu.js';
import { withLanguage } from './language.js';
import { t } from './messages.js';
import './base.css';
import './top-bar.css';

/** Its children say who is signed in. */
export function TopBar({ home = true, children }: { home?: boolean; children?: ComponentChildren }): JSX.Element {
  const Brand = home ? 'a' : 'span';
  return (
    <header class="top-bar">
      <Brand class="brand" href={home ? withLanguage('.') : undefined}>
        <img src={`${baseUrl}/assets/icon.svg`} alt="" width="32" height="32" />
        {t('page.brand')}
      </Brand>
      {children}
      <div class="switches">
        <LanguageMenu />
        {mayChooseTheme && <ThemeSwitch />}
      </div>
      <Connection />
    </header>
  );
}

export function mountPage(page: JSX.Element): void {
  const root = document.body.appendChild(document.createElement('div'));
  root.classList.toggle('in-frame', framed);
  render(page, root);
}
