import type { JSX } from 'preact';
import { signUp } from '../common/account.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { asked, noteInAddress } from './asked.js';
import { EnterCode } from './enter-code.js';

export function Welcome(): JSX.Element {
  const fresh = useAction(() => {
    noteInAddress({ view: undefined, join: undefined });
    return signUp();
  });
  return (
    <>
      <Title>{worded('play.welcome.title')}</Title>
      <div class="columns">
        <EnterCode go={noteInAddress} heading="h2" />
        {!asked('join') && (
          <section class="card stack">
            <h2>{worded('play.welcome.no-code')}</h2>
            <p>{worded('play.welcome.no-code-about')}</p>
            <button class="primary" onClick={() => fresh.run()}>
              {worded('play.welcome.start')}
            </button>
            <Refusal text={fresh.refusal} />
          </section>
        )}
      </div>
    </>
  );
}
