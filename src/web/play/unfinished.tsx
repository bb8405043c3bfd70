import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useAction, useLoad, useWhileVisible } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { catchFocus, Refusal } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { formatList, getSeatName, paragraph, formatTime } from '../common/words.js';
import { getPreset } from '../games/presets.js';
import { GiveUpDialog } from './give-up-dialog.js';
import { leave } from './leave.js';
import { hasTurnsLeft } from './own-seats.js';
import { readUnfinishedSessions } from './own-sessions.js';
import './unfinished.css';

type Session = Schemas['Session'];

const AT_A_TIME = 5;

interface Props {
  title: ComponentChildren;
  /** The session that is on the page already. */
  except?: string;
  carryOn: (session: Session) => void;
}

/** A player's unfinished games, to carry on or give up. */
export function Unfinished({ title, except, carryOn }: Props): JSX.Element | null {
  const games = useGames();
  const { data, refusal, reload } = useLoad(readUnfinishedSessions, []);
  // They may be played in another tab meanwhile.
  useWhileVisible(() => Promise.resolve(reload()), []);
  const [most, setMost] = useState(AT_A_TIME);
  const [gone, setGone] = useState<string[]>([]);
  const sessions = data?.filter(({ id }) => id !== except && !gone.includes(id)) ?? [];
  if (!games.data || !(sessions.length || gone.length)) return <Refusal text={refusal ?? games.refusal} />;
  return (
    <section class="card stack unfinished">
      {/* The heading takes the focus from a game that leaves the list. */}
      <h2 key={gone.length} class="who" ref={gone.length ? catchFocus : undefined} tabIndex={-1}>
        {title}
      </h2>
      {!sessions.length && <p>{t('play.unfinished.none')}</p>}
      {sessions.slice(0, most).map((session) => (
        <UnfinishedGame
          key={session.id}
          game={games.data!.find(({ id }) => id === session.game)!}
          session={session}
          carryOn={() => carryOn(session)}
          quit={async () => {
            await leave(session, me.value!.id).finally(reload);
            setGone((gone) => [...gone, session.id]);
          }}
        />
      ))}
      {sessions.length > most && <button onClick={() => setMost(most + AT_A_TIME)}>{t('play.unfinished.more')}</button>}
    </section>
  );
}

function UnfinishedGame(props: {
  game: Schemas['Game'];
  session: Session;
  carryOn: () => void;
  quit: () => Promise<void>;
}): JSX.Element {
  const { game, session } = props;
  const [asking, setAsking] = useState(false);
  const quit = useAction(props.quit);
  const waiting = session.status === 'waiting';
  const isPlaying = hasTurnsLeft(session, me.value!.id);
  const version = getPreset(game, session).name;
  return (
    <article class="row">
      <div id={session.id} class="who">
        <h3>{t('play.unfinished.game', { game: game.name, version })}</h3>
        <p class="hint">{describeSession(session)}</p>
      </div>
      <button class="primary" aria-describedby={session.id} onClick={props.carryOn}>
        {isPlaying ? t('play.class.resume') : t('play.unfinished.watch')}
      </button>
      {isPlaying && (
        <button aria-describedby={session.id} onClick={() => (waiting ? quit.run() : setAsking(true))}>
          {waiting ? t('play.invite.leave') : t('play.give-up.yes')}
        </button>
      )}
      {asking ? (
        <GiveUpDialog game={game} session={session} giveUp={quit} onClose={() => setAsking(false)} />
      ) : (
        <Refusal text={quit.refusal} />
      )}
    </article>
  );
}

function describeSession(session: Session): string {
  const { seats, status, assignmentId, unrankedReasons, updatedAt } = session;
  const own = seats.filter(({ playerId }) => playerId === me.value?.id);
  const others = seats.filter((seat) => seat.kind !== 'open' && !own.includes(seat));
  return paragraph(
    assignmentId && t('play.unfinished.assignment'),
    unrankedReasons.includes('practice') && t('play.unfinished.practice'),
    own.length > 1 && t('play.unfinished.shared', { count: own.length }),
    others.length > 0 && t('play.unfinished.with', { names: formatList(others.map(getSeatName)) }),
    status === 'waiting' && t('play.unfinished.waiting'),
    !hasTurnsLeft(session, me.value!.id) && t('play.score-stands', { over: false }),
    t('play.unfinished.last-played', { time: formatTime(updatedAt) }),
  );
}
