import type { ComponentChildren, JSX } from 'preact';
import { isNotFound, type Schemas } from '../../common/api.js';
import { useCurrency } from '../../common/currency.js';
import { Refusal } from '../../common/parts.js';
import { useAssignment, useGames } from '../queries.js';
import { QueryError } from '../query-error.js';

export interface AssignmentView {
  assignment: Schemas['Assignment'];
  game: Schemas['Game'];
}

interface Props {
  id: string;
  /** What to say if the assignment has been deleted. */
  ifGone: string;
  /** Is shown until the assignment is. */
  fallback?: (hasFailed: boolean) => ComponentChildren;
  children: (view: AssignmentView) => ComponentChildren;
}

/** Loads an assignment and its game, and keeps them up to date. */
export function WithAssignment({ id, ifGone, fallback, children }: Props): JSX.Element {
  const games = useGames();
  const { data: assignment, error } = useAssignment(id);
  useCurrency('assignment', assignment?.currency);
  const game = games.data?.find((each) => each.id === assignment?.game);
  const isGone = isNotFound(error);
  const view = assignment && game && !isGone && { assignment, game };
  return (
    <>
      {!view && fallback?.(Boolean(error ?? games.error))}
      {isGone ? <Refusal text={ifGone} /> : <QueryError error={error ?? games.error} />}
      {view && children(view)}
    </>
  );
}
