import type { JSX } from 'preact';
import { WHENS, type When } from '../../../domain/lessons/unit-plan.js';
import type { Schemas } from '../../common/api.js';
import { bold, markedUp, t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import { getTeacherGamePages } from '../games/registry.js';
import { useSolution } from '../questions/solution.js';
import { describeAnswer, getPrompt } from '../questions/words.js';
import { RuledLines } from './blanks.js';

type Question = Schemas['NewQuestion'];

interface Props {
  game: Schemas['Game'];
  setup: Setup;
  questions: Question[];
}

type QuestionProps = Omit<Props, 'questions'> & { question: Question };

const LINES_FOR_WORDS = 4;

/** One step's questions. They are numbered through the whole assignment, so that a worksheet and its key agree. */
export function StepQuestions({
  when,
  isSolved,
  questions,
  ...shared
}: Props & { when: When; isSolved: boolean }): JSX.Element | null {
  const listAt = (step: When): Question[] => questions.filter((question) => question.when === step);
  if (!listAt(when).length) return null;
  const Body = isSolved ? Solved : Unsolved;
  return (
    <section class={`paper-step ${when}`}>
      <h3>{t(`play.path.step.${when}`)}</h3>
      <ol start={when === 'after' ? listAt('before').length + 1 : 1}>
        {listAt(when).map((question) => (
          <li>
            <div class="stack">
              <p class="as-typed prompt" dir="auto">
                {getPrompt(shared.game, question)}
              </p>
              {question.opens && (
                <p class="hint">{t('teach.paper.tool', { tool: t(`teach.question.opens.${question.opens}`) })}</p>
              )}
              <Body {...shared} question={question} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const SolvedQuestions = (props: Props): JSX.Element => (
  <>
    {WHENS.map((when) => (
      <StepQuestions {...props} when={when} isSolved />
    ))}
  </>
);

function Unsolved({ game, setup: { rules }, question }: QuestionProps): JSX.Element {
  const { kind, options, position, ask } = question;
  const { Position } = getGamePages(game.id);
  const { Working } = getTeacherGamePages(game.id);
  if (options) return <TickBoxes options={options} />;
  if (kind === 'text' || kind === 'strategy') return <RuledLines count={LINES_FOR_WORDS} />;
  return (
    <>
      {position && (
        <div class="paper-figures">
          <Position rules={rules} position={position} />
          {Working && <Working rules={rules} position={position} ask={ask} />}
        </div>
      )}
      <p class="write-in">{t('play.path.your-answer')}</p>
    </>
  );
}

function Solved({ game, setup, question }: QuestionProps): JSX.Element {
  const { options, position, ask } = question;
  const { Position, Reasoning } = getGamePages(game.id);
  const { tried, refusal } = useSolution(setup, question);
  const solution = tried?.solution ?? undefined;
  const best = typeof solution === 'object' ? (solution as Schemas['Move']) : undefined;
  return (
    <>
      {options && <TickBoxes options={options} right={solution as number | undefined} />}
      {position && <Position rules={setup.rules} position={position} best={best} />}
      <Refusal text={refusal} />
      {solution !== undefined && (
        <p>{markedUp('teach.question.exact', { b: bold, answer: describeAnswer(game, question, solution) })}</p>
      )}
      {/* An unmarked prediction may well have a right answer, which its explanation gives. */}
      {tried && solution === undefined && !tried.explanation && <p>{t('teach.paper.no-solution')}</p>}
      {tried?.explanation && (
        <p class="as-typed" dir="auto">
          {tried.explanation}
        </p>
      )}
      {tried && position && <Reasoning rules={setup.rules} position={position} moves={best && [best]} ask={ask} />}
    </>
  );
}

const TickBoxes = ({ options, right }: { options: string[]; right?: number }): JSX.Element => (
  <ul class="tick-boxes">
    {options.map((option, index) => (
      <li class={index === right ? 'ticked' : ''}>
        <bdi>{option}</bdi>
      </li>
    ))}
  </ul>
);
