import { show, TopBar } from '../common/page.js';
import './home.css';

show(
  <>
    <TopBar home={false} />
    <main class="stack home">
      <h1>What are the odds?</h1>
      <p class="lead">Play a game, then find out exactly how much was luck.</p>
      <div class="columns">
        <a class="card door felt" href="play?game=shut-the-box">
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
        <a class="card door stage" href="play?game=deal-or-no-deal">
          <span class="picture" aria-hidden="true">
            <b>7</b>
            <b class="down">$?</b>
            <b>9</b>
          </span>
          <h2>Play Deal or No Deal</h2>
          Open the cases. Take the banker’s offer, or risk it.
        </a>
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>Got a code?</h2>
          <p>Join your class or a friend’s game, or sign in with your card.</p>
          <div class="row">
            <a class="button primary" href="play?view=code">
              Enter a code
            </a>
          </div>
        </section>
        <section class="card stack">
          <h2>For teachers and sites</h2>
          <p>Make a class, set a game and watch the results arrive.</p>
          <div class="row">
            <a class="button primary" href="teach">
              Teach a class
            </a>
            <a class="button" href="docs">
              Read the API
            </a>
          </div>
        </section>
      </div>
      <p class="hint centred">All money here is play money. Nobody needs an e-mail address or a password.</p>
    </main>
  </>,
);
