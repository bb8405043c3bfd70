import type { JSX } from 'preact';
import { t } from '../../common/messages.js';
import './card.css';

export const Card = ({ href }: { href: string }): JSX.Element => (
  <a class="card door felt" href={href}>
    <span class="picture" dir="ltr" aria-hidden="true">
      <b>1</b>
      <b class="down">2</b>
      <b>3</b>
      <b>4</b>
      <b class="down">5</b>
    </span>
    <h2>{t('page.shut-the-box.card.title')}</h2>
    {t('page.shut-the-box.card.about')}
  </a>
);
