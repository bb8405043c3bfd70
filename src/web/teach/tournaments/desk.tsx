import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { takeFocus, Title } from '../../common/parts.js';
import { formatList, paragraph } from '../../common/words.js';
import { getPreset } from '../../games/presets.js';
import { LeagueTable } from '../../tournaments/league-table.js';
import { MatchGame } from '../../tournaments/match-game.js';
import { MatchList } from '../../tournaments/match-list.js';
import {
  createNameOf,
  describePair,
  describeProgress,
  hasGameToShow,
  listPresentMatches,
  type NameOf,
} from '../../tournaments/matches.js';
import { ConfirmButton } from '../confirm-button.js';
import { useGames } from '../queries.js';
import { AwardButton } from './award-button.js';
import { formatMoveTime } from './setup-fields.js';
import { StartRound } from './start-round.js';

type Tournament = Schemas['Tournament'];
type Match = Schemas['Match'];

interface Props {
  tournament: Tournament;
  archived: boolean;
  listPath: string;
}

/** Where the teacher runs a tournament. It has names in class, so it is not for the projector. */
export function TournamentDesk({ tournament, archived, listPath }: Props): JSX.Element {
  const { id, title, format, round, moveSeconds, standings } = tournament;
  const [, navigate] = useLocation();
  const game = useGames().data?.find(({ id }) => id === tournament.game);
  const nameOf = createNameOf(standings);
  const [watchedId, setWatchedId] = useState<string>();
  const matches = listPresentMatches(tournament).sort((one, other) => rateUrgency(other) - rateUrgency(one));
  const watched = matches.find((match) => match.id === watchedId && hasGameToShow(match));
  const settings = [
    t(`teach.tournaments.format.${format}`),
    game && getPreset(game, tournament).name,
    moveSeconds
      ? t('teach.tournaments.per-move', { time: formatMoveTime(moveSeconds) })
      : t('teach.tournaments.no-clock'),
  ];
  async function remove(): Promise<void> {
    await must(api.DELETE('/v1/tournaments/{id}', { params: { path: { id } } }));
    navigate(listPath, { replace: true });
  }
  const renderActions = (match: Match): JSX.Element => (
    <>
      {hasGameToShow(match) && (
        <button
          class="choice"
          aria-pressed={match === watched}
          aria-describedby={match.id}
          onClick={() => setWatchedId(match === watched ? undefined : match.id)}
        >
          {t('page.tournament.watch')}
        </button>
      )}
      {!match.finished && <AwardButton tournamentId={id} match={match} nameOf={nameOf} />}
    </>
  );
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <Title as="h2">
            <bdi>{title}</bdi>
          </Title>
          <p class="badge">{describeProgress(tournament)}</p>
        </div>
        <p class="hint">{settings.filter(Boolean).join(' · ')}</p>
        <p role="status" class={matches.some(({ needsAward }) => needsAward) ? 'refusal' : undefined}>
          {describeState(tournament, nameOf)}
        </p>
        <div class="row">
          {!archived && <StartRound tournament={tournament} />}
          <Link class="button" href="/projector">
            {t('teach.projector.open')}
          </Link>
        </div>
      </section>
      {watched && (
        <>
          <h2 key={watched.id} ref={takeFocus} tabIndex={-1}>
            {describePair(watched, nameOf)}
          </h2>
          <MatchGame key={watched.sessionId} id={watched.sessionId!} nameOf={nameOf} />
        </>
      )}
      <div class="columns">
        {round > 0 && (
          <section class="card stack">
            <h2>{t('page.tournament.matches')}</h2>
            <MatchList matches={matches} nameOf={nameOf} renderActions={renderActions} />
          </section>
        )}
        <section class="card stack">
          <h2>{t('teach.tournaments.players')}</h2>
          {round > 0 && format === 'league' ? (
            <LeagueTable rows={standings} nameOf={nameOf} />
          ) : (
            <p>{formatList(standings.map(({ playerId }) => nameOf(playerId)))}</p>
          )}
        </section>
      </div>
      <div class="row spread">
        <Link href={listPath}>{t('teach.tournaments.all')}</Link>
        <ConfirmButton kind="delete-tournament" act={remove} />
      </div>
    </>
  );
}

/** What waits for the teacher comes first, and what is decided last. */
const rateUrgency = ({ needsAward, finished }: Match): number => Number(needsAward) - Number(finished);

function describeState({ status, matches, winnerIds }: Tournament, nameOf: NameOf): string {
  if (winnerIds.length) return t('page.tournament.winners', { names: formatList(winnerIds.map(nameOf)) });
  if (status === 'finished') return t('page.tournament.over');
  if (status === 'waiting') return t('teach.tournaments.before-start');
  const undecided = matches.filter(({ finished }) => !finished);
  const count = undecided.filter(({ needsAward }) => needsAward).length;
  return paragraph(
    count > 0 && t('teach.tournaments.awards-needed', { count }),
    undecided.length
      ? t('teach.tournaments.undecided', { count: undecided.length })
      : t('teach.tournaments.round-over'),
  );
}
