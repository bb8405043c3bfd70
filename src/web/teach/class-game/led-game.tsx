import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { useAction, type Action } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { hasChoice, useFollowedGame, wasCalledOff, type Played } from '../../shared-game/followed-game.js';
import { SharedBoard } from '../../shared-game/shared-board.js';
import { getGamePages } from '../../games/registry.js';
import { NextButton } from './next-button.js';
import { Verdict } from './verdict.js';
import { Turnout, useVotes, VoteSplit } from './votes.js';
import './led-game.css';

export interface ClassGameProps {
  assignment: Schemas['Assignment'];
  game: Schemas['Game'];
  snapshot: Schemas['Snapshot'];
}

type Props = ClassGameProps & {
  /** Whether the next action always has the focus, so that Space or Enter goes on. */
  holdsFocus: boolean;
};
type WithStart = Props & { start: Action<[]> };

/** The class's game as a teacher leads it. All its state is on the server, so every device shows the same. */
export function LedGame(props: Props): JSX.Element {
  const { assignment, snapshot } = props;
  // The snapshot tells of a new game a second or two after its start has been answered.
  const [started, setStarted] = useState<{ id: string; replaces: string | null }>();
  const id = started?.replaces === snapshot.classGameId ? started.id : snapshot.classGameId;
  const start = useAction(async () => {
    const params = { path: { id: assignment.id } };
    const session = await must(api.POST('/v1/assignments/{id}/class-game', { params }));
    setStarted({ id: session.id, replaces: snapshot.classGameId });
  });
  return id ? <FollowedGame key={id} {...props} id={id} start={start} /> : <StartOffer {...props} start={start} />;
}

const StartOffer = ({ game, start, holdsFocus }: WithStart): JSX.Element => (
  <div class="stack class-game-invitation">
    <h2>{t('teach.class-game.invitation', { game: game.name })}</h2>
    <p>{t('teach.class-game.about')}</p>
    <NextButton focusOn={holdsFocus && 'start'} onPress={start.run}>
      {t('teach.class-game.start')}
    </NextButton>
    <Refusal text={start.refusal} />
  </div>
);

function FollowedGame({ id, ...props }: WithStart & { id: string }): JSX.Element {
  const { played, isGone, refusal, addMove } = useFollowedGame(id);
  if (isGone || (played && wasCalledOff(played.session))) return <StartOffer {...props} />;
  return played ? (
    <GameInPlay {...props} played={played} lost={refusal} addMove={addMove} />
  ) : (
    <Refusal text={refusal} />
  );
}

/** Another device has moved first. The stream is about to show that, so there is nothing to tell the teacher. */
function ignoreStale(error: unknown): void {
  if (!(error instanceof OddsboxError && error.status === 412)) throw error;
}

function GameInPlay(
  props: WithStart & { played: Played; lost?: string; addMove: (answer: Played) => void },
): JSX.Element {
  const { played, addMove, start, snapshot, holdsFocus } = props;
  const { session } = played;
  const { version, result } = session;
  const path = { id: session.id };
  const pages = getGamePages(session.game);
  const votes = useVotes(session);

  async function sendMove(body: Schemas['Move']): Promise<void> {
    const params = { path, header: { 'If-Match': `"${version}"` } };
    await must(api.POST('/v1/sessions/{id}/moves', { params, body })).then(addMove, ignoreStale);
  }
  // The version is an argument so that two rolls in quick succession are not taken for a double click.
  const play = useAction((move: Schemas['Move'], _version: number) => sendMove(move));
  const show = useAction((version: number) =>
    must(api.PUT('/v1/sessions/{id}/votes', { params: { path }, body: { version, shown: true } })).catch(ignoreStale),
  );
  const end = useAction(async () =>
    addMove(await must(api.POST('/v1/sessions/{id}/resign', { params: { path }, body: {} }))),
  );

  function findNextAction(): { label: string; onPress?: () => void } {
    if (result) return { label: t('teach.class-game.again'), onPress: start.run };
    const move = hasChoice(session) ? votes?.shown && votes.moves[0]?.move : session.legalMoves[0];
    if (!move)
      return { label: t('teach.class-game.show-votes'), onPress: votes?.voters ? () => show.run(version) : undefined };
    const words = pages.describeMove(move);
    return {
      label: hasChoice(session) ? t('teach.class-game.play', { move: words }) : words,
      onPress: () => play.run(move, version),
    };
  }
  const next = findNextAction();

  return (
    <>
      <div class="class-game-panel">
        {votes?.shown ? (
          <VoteSplit
            votes={votes}
            describeMove={(move) => pages.describeMove(move)}
            onPlay={(move) => play.run(move, version)}
          />
        ) : (
          <>
            <Verdict played={played} />
            {hasChoice(session) && <Turnout voters={votes?.voters ?? 0} members={snapshot.results.length} />}
          </>
        )}
        <Refusal text={props.lost ?? play.refusal ?? show.refusal ?? end.refusal ?? start.refusal} />
        <NextButton focusOn={holdsFocus && version} onPress={next.onPress}>
          {next.label}
        </NextButton>
        {!result && (
          <button class="quiet" onClick={() => end.run()}>
            {t('teach.class-game.end')}
          </button>
        )}
      </div>
      <SharedBoard played={played} onMove={sendMove} />
    </>
  );
}
