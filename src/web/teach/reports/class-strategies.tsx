import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { pupilName } from '../../common/pupil-name.js';
import { readAnswers } from '../../common/reads.js';
import { formatList } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import type { Strategy } from '../../games/strategy.js';
import { evaluate } from '../../play/strategy/evaluate.js';
import { StrategyRanking } from '../../play/strategy/ranking.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { isDeepEqual } from '../deep-equal.js';
import { QueryError } from '../query-error.js';

function useBestMean({ game, preset, rules }: Schemas['Assignment']): number | undefined {
  return useQuery({
    queryKey: ['best-mean', game, preset, rules],
    queryFn: async () => (await evaluate({ game, preset, rules }, getGamePages(game).strategies.blank)).bestMean,
    staleTime: Infinity,
  }).data;
}

/** For the projector: no names, and no means or order of merit until the solution is shown. */
export function ProjectedStrategies({
  assignment,
  game,
  answers,
  showsMeans,
}: AssignmentView & Pick<Schemas['PooledQuestion'], 'answers'> & { showsMeans: boolean }): JSX.Element {
  const bestMean = useBestMean(assignment);
  const rows = answers.map(({ value, count, mean }) => ({
    strategy: value as Strategy,
    mean: showsMeans ? mean! : undefined,
    label: t('teach.strategies.pupils', { count }),
  }));
  // The summary has the best first, which would give the theory away.
  if (!showsMeans) rows.sort((a, b) => (JSON.stringify(a.strategy) < JSON.stringify(b.strategy) ? -1 : 1));
  return (
    <div class="stack">
      {rows.length > 0 && <StrategyRanking game={game} rows={rows} bestMean={showsMeans ? bestMean : undefined} />}
      {!showsMeans && <p class="hint">{t('teach.strategies.hidden')}</p>}
    </div>
  );
}

type Props = AssignmentView & { snapshot: Schemas['Snapshot'] };

/** For the teacher alone: the answers to each strategy question, the best first, with who gave them. */
export const ClassStrategies = (props: Props): JSX.Element => (
  <>
    {props.assignment.questions
      .filter(({ kind }) => kind === 'strategy')
      .map((question) => (
        <NamedStrategies key={question.id} {...props} question={question} />
      ))}
  </>
);

function NamedStrategies({
  assignment,
  game,
  snapshot,
  question,
}: Props & { question: Schemas['Question'] }): JSX.Element {
  const [id, questionId] = [assignment.id, question.id];
  const bestMean = useBestMean(assignment);
  const pooled = snapshot.summary.questions.find((each) => each.id === questionId);
  const { data: answers = [], error } = useQuery({
    // The stream says when the answers have changed, but not whose they are.
    queryKey: ['assignment', id, 'strategies', pooled],
    queryFn: () => readAnswers(id, { questionId }),
    placeholderData: keepPreviousData,
  });
  const listAuthors = (strategy: unknown): string[] => {
    const ids = answers.filter(({ value }) => isDeepEqual(value, strategy)).map(({ playerId }) => playerId);
    return snapshot.results.filter(({ playerId }) => ids.includes(playerId)).map(pupilName);
  };
  const rows = answers
    .filter(({ value }, index) => answers.findIndex((other) => isDeepEqual(other.value, value)) === index)
    .map(({ value, mean }) => ({ strategy: value as Strategy, mean: mean!, label: formatList(listAuthors(value)) }));
  return (
    <section class="card stack">
      <h2>{t('teach.strategies.title')}</h2>
      <p class="as-typed" dir="auto">
        {question.prompt}
      </p>
      <QueryError error={error} />
      <p class="hint">{t('teach.projector.answers', { count: pooled?.count ?? 0 })}</p>
      {rows.length > 0 && <StrategyRanking game={game} rows={rows} bestMean={bestMean} />}
    </section>
  );
}
