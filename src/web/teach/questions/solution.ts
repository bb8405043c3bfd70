import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { inCurrency } from '../../common/currency.js';
import { useWorded } from '../../common/hooks.js';
import { faultInWords } from '../../common/server-words.js';
import { bodyOf } from './drafts.js';

export type Setup = Pick<Schemas['Assignment'], 'game' | 'preset' | 'rules'>;

/** The server's own solution to a question, or why it has none. With no question, nothing is asked. */
export function useSolution(
  { game, preset, rules }: Setup,
  question?: Schemas['NewQuestion'],
): { tried?: Schemas['Tried']; refusal?: string } {
  const body = question && ({ game, preset, rules, question: bodyOf(question) } as Schemas['Trial']);
  const { data, refusal } = useWorded(async () => {
    try {
      return { tried: body && (await must(api.POST('/v1/questions/try', { body, params: { query: inCurrency() } }))) };
    } catch (error) {
      const fault = error instanceof OddsboxError && error.problem?.errors?.[0];
      if (fault) return { refusal: faultInWords(fault) };
      throw error;
    }
  }, [JSON.stringify(body)]);
  return data ?? { refusal };
}
