import { useQuery } from '@tanstack/preact-query';
import { api, describeError, must, OddsboxError, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import type { Setup } from '../../games/shapes.js';
import { describeQuestionFault } from './faults.js';
import { toQuestionRequest } from './written-question.js';

/** The server's own solution to a question, or why it has none. With no question, nothing is asked. */
export function useSolution(
  { game, preset, rules }: Setup,
  question?: Schemas['NewQuestion'],
): { tried?: Schemas['Tried']; refusal?: string } {
  const body = question && ({ game, preset, rules, question: toQuestionRequest(question) } as Schemas['Trial']);
  const { data: tried, error } = useQuery({
    queryKey: ['solution', body],
    queryFn: () => must(api.POST('/v1/questions/try', { body: body!, params: { query: getCurrencyQuery() } })),
    enabled: Boolean(body),
    staleTime: Infinity,
  });
  if (!error) return { tried };
  const fault = error instanceof OddsboxError && error.problem?.errors?.[0];
  return { refusal: fault ? describeQuestionFault(fault) : describeError(error) };
}
