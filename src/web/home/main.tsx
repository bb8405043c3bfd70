import { show, TopBar } from '../common/page.js';
import { GAME_IDS, pagesOf } from '../games/registry.js';
import './home.css';

show(
  <>
    <TopBar home={false} />
    <main class="stack home">
      <h1>What are the odds?</h1>
      <p class="lead">Play a game, then find out exactly how much was luck.</p>
      <div class="columns">
        {GAME_IDS.map((id) => {
          const { Card } = pagesOf(id);
          return <Card href={`play?game=${id}`} />;
        })}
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
