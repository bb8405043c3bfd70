import type { JSX } from 'preact';
import './card.css';

export const Card = ({ href }: { href: string }): JSX.Element => (
  <a class="card door felt" href={href}>
    <span class="picture" aria-hidden="true">
      <b>1</b>
      <b class="down">2</b>
      <b>3</b>
      <b>4</b>
      <b class="down">5</b>
    </span>
    <h2>Play Shut the Box</h2>
    Roll the dice, shut the tiles and keep your score low.
  </a>
);
