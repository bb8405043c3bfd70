import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { getGamePages } from '../../games/registry.js';
import { isClosedFor } from '../assignments/pupil-status.js';
import { ConfirmButton } from '../confirm-button.js';
import { Feedback } from '../desk/feedback.js';
import { GivenAnswer } from '../desk/given-answer.js';
import { useAnswers } from '../queries.js';
import { QueryError } from '../query-error.js';
import { getPrompt } from '../questions/words.js';

interface Props {
  assignment: Schemas['Assignment'];
  game: Schemas['Game'];
  pupil: Schemas['MemberResult'];
}

/** What one pupil answered. */
export function Answers({ assignment, game, pupil }: Props): JSX.Element {
  const { id, rules, questions } = assignment;
  const { playerId } = pupil;
  const { Position } = getGamePages(game.id);
  const { data: answers, error } = useAnswers(id, { playerId });
  async function clear(questionId: string): Promise<void> {
    const params = { path: { id, questionId }, query: { playerId } };
    await must(api.DELETE('/v1/assignments/{id}/answers/{questionId}', { params }));
  }
  return (
    <>
      <h2>{t('teach.work.answers')}</h2>
      <QueryError error={error} />
      {answers && (
        <ol class="columns answers">
          {questions.map((question) => {
            const answer = answers.find(({ questionId }) => questionId === question.id);
            return (
              <li key={question.id + playerId} class="stack">
                <p class="as-typed" dir="auto">
                  {getPrompt(game, question)}
                </p>
                {question.position && <Position rules={rules} position={question.position} />}
                {answer ? (
                  <>
                    <div class="row spread">
                      <GivenAnswer game={game} question={question} answer={answer} />
                      {!isClosedFor(assignment, pupil) && (
                        <ConfirmButton kind="answer-again" act={() => clear(question.id)} />
                      )}
                    </div>
                    <Feedback assignmentId={id} answer={answer} />
                  </>
                ) : (
                  <p class="hint">{t('teach.work.no-answer')}</p>
                )}
              </li>
            );
          })}
        </ol>
      )}
    </>
  );
}
