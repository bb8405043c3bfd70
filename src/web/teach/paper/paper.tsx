import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { range } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { Title } from '../../common/parts.js';
import { BlankTable } from '../../games/blank-table.js';
import { getGamePages } from '../../games/registry.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { getTeacherGamePages } from '../games/registry.js';
import { TabLinks } from '../tab-links.js';
import { NameLine } from './blanks.js';
import { Printable, PrintButton } from './printable.js';
import { SolvedQuestions, StepQuestions } from './questions.js';

/** An assignment on paper: a worksheet, its answer key, or a board for a class with few devices. */
export function Paper({ backPath, ...view }: AssignmentView & { backPath: string }): JSX.Element {
  const [path] = useLocation();
  const { questions, games } = view.assignment;
  const tabs = {
    worksheet: t('teach.paper.worksheet'),
    ...(questions.length > 0 && { key: t('teach.paper.key') }),
    ...(games > 0 && { board: t('teach.paper.board') }),
  };
  const Sheet = { '/key': AnswerKey, '/board': Board }[path] ?? Worksheet;
  return (
    <>
      <div class="row spread">
        <TabLinks label={t('teach.paper.sheets')} tabs={tabs} />
        <div class="row">
          <PrintButton label={t('teach.paper.print')} />
          <Link href={backPath}>{t('teach.paper.back')}</Link>
        </div>
      </div>
      <Sheet {...view} />
    </>
  );
}

const toQuestionProps = ({ assignment, game }: AssignmentView): Parameters<typeof SolvedQuestions>[0] => ({
  game,
  setup: assignment,
  questions: assignment.questions as Schemas['NewQuestion'][],
});

function Rules({ assignment: { rules, showTheory }, game }: AssignmentView): JSX.Element {
  const pages = getGamePages(game.id);
  return <p>{(!showTheory && pages.describeRulesWithoutTheory?.(rules)) || pages.describeRules(rules)}</p>;
}

function Worksheet(view: AssignmentView): JSX.Element {
  const { title, instructions, games } = view.assignment;
  return (
    <Printable kind="worksheet">
      <NameLine />
      <Title as="h2">
        <bdi>{title}</bdi>
      </Title>
      {instructions && (
        <p class="as-typed" dir="auto">
          {instructions}
        </p>
      )}
      <StepQuestions {...toQuestionProps(view)} when="before" isSolved={false} />
      {games > 0 && (
        <section class="stack">
          <h3>{t('play.path.step.games')}</h3>
          <Rules {...view} />
          <BlankTable
            caption={t('teach.paper.results')}
            headings={[t('page.game'), t('play.experiment.score')]}
            rows={range(1, games).map((number) => [numeral(number)])}
          />
        </section>
      )}
      <StepQuestions {...toQuestionProps(view)} when="after" isSolved={false} />
    </Printable>
  );
}

const AnswerKey = (view: AssignmentView): JSX.Element => (
  <Printable kind="answer-key">
    <Title as="h2">
      {t('teach.paper.key')} · <bdi>{view.assignment.title}</bdi>
    </Title>
    <SolvedQuestions {...toQuestionProps(view)} />
  </Printable>
);

function Board(view: AssignmentView): JSX.Element {
  const { PaperBoard } = getTeacherGamePages(view.game.id);
  return (
    <Printable kind="paper-board">
      <NameLine />
      <Title as="h2">{view.game.name}</Title>
      <Rules {...view} />
      <PaperBoard rules={view.assignment.rules} />
    </Printable>
  );
}
