import type { JSX } from 'preact';
import './card.css';

export const Card = ({ href }: { href: string }): JSX.Element => (
  <a class="card door stage" href={href}>
    <span class="picture" aria-hidden="true">
      <b>7</b>
      <b class="down">$?</b>
      <b>9</b>
    </span>
    <h2>Play Deal or No Deal</h2>
    Open the cases. Take the banker’s offer, or risk it.
  </a>
);
