import type { JSX } from 'preact';
import { isStepOpen } from '../../../domain/lessons/pace.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { ClassCharts } from '../../games/class-charts.js';
import { getGamePages } from '../../games/registry.js';
import { ClassProgress } from '../assignments/progress.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { ClassGameSlide } from '../class-game/slide.js';
import { getPrompt } from '../questions/words.js';
import { CountdownSlide } from './countdown-slide.js';
import { PodiumSlide } from './podium-slide.js';
import { PositionSlide } from './position-slide.js';
import { QuestionSlide } from './question-slide.js';
import { ReplaySlide } from './replay-slide.js';

type Snapshot = Schemas['Snapshot'];

interface Slide {
  path: string;
  /** Names it in the menu of slides. */
  title: string;
  render: (snapshot: Snapshot) => JSX.Element;
}

/** An assignment's slides, in the order of its lesson. */
export function listSlides(view: AssignmentView): Slide[] {
  const { assignment } = view;
  const opening: Slide = {
    path: '/start',
    title: assignment.title,
    render: (snapshot) => <OpeningSlide assignment={assignment} snapshot={snapshot} />,
  };
  const podium: Slide = { path: '/podium', title: t('teach.podium.title'), render: () => <PodiumSlide {...view} /> };
  return [
    opening,
    ...listQuestionSlides(view, 'before'),
    ...(assignment.games > 0 ? listGameSlides(view) : []),
    ...listQuestionSlides(view, 'after'),
    ...(isContest(assignment) ? [podium] : []),
  ];
}

const isContest = ({ hardClose, games }: Schemas['Assignment']): boolean => hardClose && games > 0;

/** The class sees the menu of slides, and the words of a question that is still held back could give a prediction away. */
const nameQuestion = ({ assignment, game }: AssignmentView, question: Schemas['Question']): string =>
  isStepOpen(question.when, assignment.pace.step)
    ? getPrompt(game, question)
    : t('teach.marking.question', { number: assignment.questions.indexOf(question) + 1, waiting: 0 });

const listQuestionSlides = (view: AssignmentView, when: Schemas['Question']['when']): Slide[] =>
  view.assignment.questions
    .filter((question) => question.when === when)
    .map((question) => ({
      path: `/questions/${question.id}`,
      title: nameQuestion(view, question),
      render: (snapshot) => <QuestionSlide {...view} question={question} snapshot={snapshot} />,
    }));

function listGameSlides(view: AssignmentView): Slide[] {
  const { assignment, game } = view;
  const countdown: Slide = {
    path: '/countdown',
    title: t('teach.countdown.title'),
    render: (snapshot) => <CountdownSlide assignment={assignment} snapshot={snapshot} />,
  };
  const charts = Object.entries(getGamePages(game.id).nameClassCharts?.() ?? {}).map(([chart, title]): Slide => ({
    path: `/charts/${chart}`,
    title,
    render: ({ summary }) => (
      <div class="chart-slide">
        <h1>{title}</h1>
        <ClassCharts assignment={assignment} summary={summary} only={chart} />
      </div>
    ),
  }));
  const classGame: Slide = {
    path: '/class-game',
    title: t('page.class-game.title'),
    render: (snapshot) => <ClassGameSlide {...view} snapshot={snapshot} />,
  };
  return [
    classGame,
    ...(isContest(assignment) ? [countdown] : []),
    ...charts,
    {
      path: '/replay',
      title: t('teach.replay.title'),
      render: ({ results }) => <ReplaySlide {...view} results={results} />,
    },
    { path: '/positions', title: t('teach.insights.costliest'), render: () => <PositionSlide {...view} /> },
  ];
}

const OpeningSlide = ({
  assignment,
  snapshot,
}: Pick<AssignmentView, 'assignment'> & { snapshot: Snapshot }): JSX.Element => (
  <div class="poster">
    <h1 dir="auto">{assignment.title}</h1>
    {assignment.instructions && (
      <p class="as-typed" dir="auto">
        {assignment.instructions}
      </p>
    )}
    <div role="status">
      <ClassProgress pupils={snapshot.results} isClosed={assignment.stage === 'closed'} />
    </div>
    <p class="hint">{t('teach.projector.how-to-turn')}</p>
  </div>
);
