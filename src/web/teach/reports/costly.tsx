import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { catchFocus, Refusal } from '../../common/parts.js';
import { getScoreStep, formatScore } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { isDeepEqual } from '../deep-equal.js';
import { askInFollowUp, findAssignmentAsking } from './follow-up.js';
import { Tally } from './tally.js';

interface Props {
  assignment: Schemas['Assignment'];
  game: Schemas['Game'];
  costly: Schemas['CostlyPosition'];
  projectorPath: string;
  /** The class's assignments. Without them, no follow-up is offered. */
  assignments?: Schemas['Assignment'][];
}

/** A position where the class went wrong, which a click makes a question in a follow-up. */
export function CostlyPosition({ assignment, game, costly, projectorPath, assignments }: Props): JSX.Element {
  const { position, cost, playerIds } = costly;
  const best = costly.bestMove as Schemas['Move'];
  const moves = costly.moves as { move: Schemas['Move']; count: number }[];
  const { Position } = getGamePages(game.id);
  const asking = assignments && findAssignmentAsking(assignments, assignment, costly);
  const add = useAction(() => askInFollowUp(assignment, costly));
  const step = getScoreStep(game);
  return (
    <div class="stack costly">
      <h3>
        {t('teach.insights.cost', {
          tiny: cost < step / 2,
          cost: formatScore(game, Math.max(cost, step)),
          pupils: playerIds.length,
        })}
      </h3>
      <Position
        rules={assignment.rules}
        position={position}
        chosen={moves.find(({ move }) => !isDeepEqual(move, best))?.move}
        best={best}
      />
      <MoveTally game={game} costly={costly} />
      <Link class="button" href={`${projectorPath}/positions${getPositionPath(costly)}`}>
        {t('teach.projector.put-up')}
      </Link>
      {asking && (
        <p ref={catchFocus} tabIndex={-1}>
          {t('teach.insights.asked', { title: asking.title })}
        </p>
      )}
      {assignments && !asking && (
        <button aria-busy={add.busy} onClick={() => add.run()}>
          {t('teach.insights.ask')}
        </button>
      )}
      <Refusal text={add.refusal} />
    </div>
  );
}

/** What the class chose there. */
export function MoveTally({ game, costly: { moves, bestMove } }: Pick<Props, 'game' | 'costly'>): JSX.Element {
  const rows = moves.map(({ move, count }) => ({
    label: getGamePages(game.id).describeMove(move as Schemas['Move']),
    count,
    badge: isDeepEqual(move, bestMove) ? t('teach.results.best') : undefined,
  }));
  return <Tally rows={rows} />;
}

/** Names a position by what it holds, since its place in the list changes as the class plays. */
export const getPositionPath = ({ position }: Schemas['CostlyPosition']): string =>
  `/${JSON.stringify(position).match(/\w+/g)!.join('-')}`;
