import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../domain/numbers.js';
import { api, must, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { useLoad } from '../../common/hooks.js';
import { t, writer } from '../../common/messages.js';
import { readAssignment } from '../../common/reads.js';
import { Path, type PathProps } from './path.js';
import type { ProgressStore } from './progress.js';
import type { Answer } from './steps.js';

type Assignment = Schemas['Assignment'];

const HIDDEN = { correct: null, solution: null, explanation: null };

/** A teacher walks the path as a pupil would. Their answers last as long as the page. */
export function PreviewPath(props: PathProps): JSX.Element {
  const loaded = useLoad(() => readAssignment(props.assignment.id), [], { reloadOn: writer.value, everyMs: 5000 });
  const saved = loaded.data ?? props.assignment;
  const [revealed, setRevealed] = useState(false);
  const [tried, setTried] = useState<(Answer & { question: string })[]>([]);
  const [played, setPlayed] = useState<string[]>([]);
  const reviews = useLoad(() => Promise.all(played.map(readAccuracy)), [played]);

  // The teacher may be changing the questions in another tab.
  const answers = tried.filter(({ question }) => saved.questions.some((now) => JSON.stringify(now) === question));
  const showTheory = saved.showTheory || revealed;
  const { asks } = props.games.find(({ id }) => id === saved.game)!;
  const assignment: Assignment = {
    ...saved,
    ...(showTheory && reviews.data && estimateMark(saved, asks, answers, reviews.data)),
    showTheory,
    stage: 'open',
    pace: { step: 'after', paused: false, revealed: [] },
    classGameId: null,
    gamesPlayed: played.length,
    awaitingMarking: answers.filter(({ awaitsMarking }) => awaitsMarking).length,
  };
  const store: ProgressStore = {
    progress: { assignment, answers: showTheory ? answers : answers.map((answer) => ({ ...answer, ...HIDDEN })) },
    refusal: loaded.refusal ?? reviews.refusal,
    async answer(question, value) {
      const body = { game: saved.game, preset: saved.preset, rules: saved.rules, question, value } as Schemas['Trial'];
      const marked = await must(api.POST('/v1/questions/try', { body, params: { query: getCurrencyQuery() } }));
      const feedback = { verdict: null, comment: null, awaitsMarking: question.marked ?? false };
      setTried((tried) => [
        ...tried,
        { ...marked, ...feedback, questionId: question.id, question: JSON.stringify(question), value },
      ]);
    },
    noteSession(session) {
      if (session?.result && session.seats[0]!.outcome !== 'resigned')
        setPlayed((played) => [...new Set([...played, session.id])]);
    },
  };
  return (
    <>
      {!saved.showTheory && (
        <label class="check">
          <input type="checkbox" checked={revealed} onChange={() => setRevealed(!revealed)} />
          {t('play.preview.reveal')}
        </label>
      )}
      <Path {...props} store={store} />
    </>
  );
}

const readAccuracy = async (id: string): Promise<number | null> =>
  (await must(api.GET('/v1/sessions/{id}/review', { params: { path: { id } } }))).seats[0]!.accuracy;

/** The server marks only pupils, so this is an estimate: it takes the choices from each review's accuracy. */
function estimateMark(
  { games, questions, marking }: Assignment,
  asks: Schemas['Game']['asks'],
  answers: Answer[],
  accuracies: (number | null)[],
): Pick<Assignment, 'mark' | 'markParts'> {
  const marked = questions.filter(
    ({ ask, marked, answer }) => asks.find(({ id }) => id === ask)?.marked ?? marked ?? answer !== undefined,
  );
  const judged = accuracies.filter((accuracy) => accuracy !== null);
  const play = Math.min(1, accuracies.length / games);
  const worths = {
    play: games > 0 && play,
    choices: games > 0 && judged.length > 0 && (play * sum(judged)) / judged.length / 100,
    questions: marked.length > 0 && answers.filter(({ correct }) => correct).length / marked.length,
  };
  const markParts = (['play', 'choices', 'questions'] as const).flatMap((part) => {
    const worth = worths[part];
    return worth === false ? [] : { part, weight: marking[part], worth };
  });
  const weights = sum(markParts.map(({ weight }) => weight));
  return weights && (answers.length || accuracies.length)
    ? { mark: Math.round((100 * sum(markParts.map(({ weight, worth }) => weight * worth))) / weights), markParts }
    : { mark: null, markParts: null };
}
