import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { LONGEST_TOURNAMENT_TITLE, TOURNAMENT_PLAYERS } from '../../../domain/limits.js';
import { countRounds, FORMATS, type Format } from '../../../domain/tournaments/pairing.js';
import { api, must, type Schemas } from '../../common/api.js';
import { forgetDraft, useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Field, Refusal, Title } from '../../common/parts.js';
import { listPlayerIds, useMembers } from '../pupils/members.js';
import { useGames } from '../queries.js';
import { QueryError } from '../query-error.js';
import { PupilTicks } from './pupil-ticks.js';
import { resolveSetup, SetupFields, USUAL_SETUP } from './setup-fields.js';

interface Props {
  classId: string;
  onMade: (id: string) => void;
}

export function NewTournament({ classId, onMade }: Props): JSX.Element {
  const [games, members] = [useGames(), useMembers(classId)];
  const draftName = `new-tournament-${classId}`;
  // Those who are absent are kept, so that a pupil who joins meanwhile is ticked.
  const blank = { title: '', format: 'knockout' as Format, setup: USUAL_SETUP, absent: [] as string[] };
  const [draft, setDraft] = useDraft(draftName, blank);
  if (!games.data || !members.data) return <QueryError error={games.error ?? members.error} />;
  const { format } = draft;
  const everyone = listPlayerIds(members.data);
  const playerIds = everyone.filter((id) => !draft.absent.includes(id));
  const usualTitle = t(`teach.tournaments.format.${format}`);
  const { game, ...settings } = resolveSetup(games.data, draft.setup);

  async function make(): Promise<void> {
    const body = { ...settings, game: game.id, title: draft.title.trim() || usualTitle, format, playerIds };
    const params = { path: { id: classId } };
    const made = await must(
      api.POST('/v1/classes/{id}/tournaments', { params, body: body as Schemas['NewTournament'] }),
    );
    forgetDraft(draftName);
    onMade(made.id);
  }
  return (
    <StartingForm
      title={t('teach.tournaments.new')}
      submit={t('teach.tournaments.make')}
      act={make}
      count={playerIds.length}
      bounds={TOURNAMENT_PLAYERS}
      summary={t('teach.tournaments.size', {
        count: playerIds.length,
        rounds: countRounds(format, playerIds.length || 1),
      })}
    >
      <div class="fields">
        <div>
          <Field label={t('teach.tournaments.format')}>
            <select
              value={format}
              onChange={({ currentTarget }) => setDraft({ ...draft, format: currentTarget.value as Format })}
            >
              {FORMATS.map((each) => (
                <option value={each}>{t(`teach.tournaments.format.${each}`)}</option>
              ))}
            </select>
          </Field>
          <p class="hint">{t(`teach.tournaments.about.${format}`)}</p>
        </div>
        <Field label={t('teach.form.title')}>
          <input
            value={draft.title}
            placeholder={usualTitle}
            maxLength={LONGEST_TOURNAMENT_TITLE}
            onInput={({ currentTarget }) => setDraft({ ...draft, title: currentTarget.value })}
          />
        </Field>
      </div>
      <SetupFields games={games.data} setup={draft.setup} onChange={(setup) => setDraft({ ...draft, setup })} />
      <PupilTicks
        legend={t('teach.tournaments.present')}
        members={members.data}
        ticked={playerIds}
        onChange={(ticked) => setDraft({ ...draft, absent: everyone.filter((id) => !ticked.includes(id)) })}
      />
    </StartingForm>
  );
}

export function NewMatch({ classId, onMade }: Props): JSX.Element {
  const [games, members] = [useGames(), useMembers(classId)];
  const [setup, setSetup] = useState(USUAL_SETUP);
  const [ticked, setTicked] = useState<string[]>([]);
  if (!games.data || !members.data) return <QueryError error={games.error ?? members.error} />;
  const playerIds = ticked.filter((id) => listPlayerIds(members.data).includes(id));
  const { game, ...settings } = resolveSetup(games.data, setup);

  async function start(): Promise<void> {
    const seats = playerIds.map((playerId) => ({ kind: 'player', playerId }));
    const body = { ...settings, game: game.id, classId, seats } as Schemas['NewMatch'];
    onMade((await must(api.POST('/v1/sessions', { body }))).id);
  }
  return (
    <StartingForm
      title={t('teach.tournaments.new-match')}
      submit={t('teach.tournaments.start-match')}
      act={start}
      count={playerIds.length}
      bounds={[2, game.seats.max]}
      summary={t('teach.tournaments.match-begins')}
    >
      <SetupFields games={games.data} setup={setup} onChange={setSetup} />
      <PupilTicks
        legend={t('teach.tournaments.who-plays')}
        members={members.data}
        ticked={playerIds}
        onChange={setTicked}
      />
    </StartingForm>
  );
}

interface StartingFormProps {
  title: string;
  submit: string;
  act: () => Promise<void>;
  /** How many pupils are ticked, and how many can play. */
  count: number;
  bounds: readonly [number, number];
  /** What submitting will lead to, once the count is right. */
  summary: string;
  children: ComponentChildren;
}

function StartingForm({ title, submit, act, count, bounds: [least, most], ...rest }: StartingFormProps): JSX.Element {
  const action = useAction(act);
  const isReady = count >= least && count <= most;
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (isReady) action.run();
  }
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <Title as="h2">{title}</Title>
      {rest.children}
      <p role="status">{isReady ? rest.summary : t('teach.tournaments.tick-range', { least, most, count })}</p>
      <div class="row">
        <button class="primary" aria-disabled={!isReady} aria-busy={action.busy}>
          {submit}
        </button>
        <Link href="/">{t('teach.tournaments.all')}</Link>
      </div>
      <Refusal text={action.refusal} />
    </form>
  );
}
