import type { JSX } from 'preact';
import { t, writer } from '../../common/messages.js';
import './card.css';

export const Card = ({ href }: { href: string }): JSX.Element => (
  <a class="card door stage" href={href}>
    <span class="picture" dir="ltr" aria-hidden="true">
      <b>7</b>
      <b class="down">{`${writer.value.moneySign}?`}</b>
      <b>9</b>
    </span>
    <h2>{t('page.deal-or-no-deal.card.title')}</h2>
    {t('page.deal-or-no-deal.card.about')}
  </a>
);
