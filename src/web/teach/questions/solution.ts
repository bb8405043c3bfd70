import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { bodyOf } from './drafts.js';
import { questionFaultInWords } from './words.js';

export type Setup = Pick<Schemas['Assignment'], 'game' | 'preset' | 'rules'>;

/** The server's own solution to a question, or why it has none. With no question, nothing is asked. */
export function useSolution(
  { game, preset, rules }: Setup,
  question?: Schemas['NewQuestion'],
): { tried?: Schemas['Tried']; refusal?: string } {
  const body = question && ({ game, preset, rules, question: bodyOf(question) } as Schemas['Trial']);
  const { data, refusal } = useLoad(async () => {
    try {
      return { tried: body && (await must(api.POST('/v1/questions/try', { body }))) };
    } catch (error) {
      const fault = error instanceof OddsboxError && error.problem?.errors?.[0];
      if (fault) return { refusal: questionFaultInWords(fault) };
      throw error;
    }
  }, [JSON.stringify(body)]);
  return data ?? { refusal };
}
