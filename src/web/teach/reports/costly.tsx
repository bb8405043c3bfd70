import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { useAction } from '../../common/hooks.js';
import { worded } from '../../common/messages.js';
import { catchFocus, Refusal } from '../../common/parts.js';
import { readAssignment } from '../../common/reads.js';
import { grainOf, scoreIn } from '../../common/words.js';
import { pagesOf } from '../../games/registry.js';
import { alike } from '../alike.js';
import { MOST_QUESTIONS } from '../questions/drafts.js';
import { Tally } from './tally.js';

interface Props {
  work: Schemas['Assignment'];
  game: Schemas['Game'];
  costly: Schemas['CostlyPosition'];
  onChange: () => void;
}

/** A position where the class went wrong, which a click makes a question. */
export function Costly({ work, game, costly, onChange }: Props): JSX.Element {
  const { position, ask, cost, playerIds } = costly;
  const best = costly.bestMove as Schemas['Move'];
  const moves = costly.moves as { move: Schemas['Move']; count: number }[];
  const { Position, moveInWords } = pagesOf(game.id);
  const isAskedIn = ({ questions }: Schemas['Assignment']): boolean =>
    questions.some((question) => question.ask === ask && alike(question.position, position));
  const add = useAction(async () => {
    const now = await readAssignment(work.id);
    const params = { path: { id: now.id }, header: { 'if-match': `"${now.version}"` } };
    const questions = [
      ...now.questions,
      { kind: 'position', when: 'after', position, ask },
    ] as Schemas['NewQuestion'][];
    if (!isAskedIn(now)) await must(api.PATCH('/v1/assignments/{id}', { params, body: { questions } }));
    onChange();
  });
  const grain = grainOf(game);
  return (
    <div class="stack costly">
      <h3>
        {worded('teach.insights.cost', {
          tiny: cost < grain / 2,
          cost: scoreIn(game, Math.max(cost, grain)),
          pupils: playerIds.length,
        })}
      </h3>
      <Position
        rules={work.rules}
        position={position}
        chosen={moves.find(({ move }) => !alike(move, best))?.move}
        best={best}
      />
      <Tally
        rows={moves.map(({ move, count }) => ({
          label: moveInWords(move),
          count,
          badge: alike(move, best) ? worded('teach.results.best') : undefined,
        }))}
      />
      {isAskedIn(work) ? (
        <p ref={catchFocus} tabIndex={-1}>
          {worded('teach.insights.asked')}
        </p>
      ) : work.questions.length >= MOST_QUESTIONS ? (
        <p class="hint">{worded('teach.insights.full', { most: MOST_QUESTIONS })}</p>
      ) : (
        <button aria-busy={add.busy} onClick={() => add.run()}>
          {worded('teach.insights.ask')}
        </button>
      )}
      <Refusal text={add.refusal} />
    </div>
  );
}
