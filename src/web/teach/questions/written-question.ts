import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import type { Rules } from '../../games/shapes.js';
import { getTeacherGamePages } from '../games/registry.js';

/** A question as it is being written. The server replaces an id that it did not give. */
export type WrittenQuestion = Schemas['NewQuestion'] & {
  id: string;
  /** The game that its position belongs to. */
  game: string;
};

const startPosition = (game: Schemas['Game']): Pick<WrittenQuestion, 'game' | 'position' | 'ask' | 'tolerance'> => ({
  game: game.id,
  position: {},
  ask: game.asks[0]!.id,
  tolerance: undefined,
});

export const createQuestion = (game: Schemas['Game'], kind: WrittenQuestion['kind']): WrittenQuestion => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
  game: game.id,
  kind,
  when: 'before',
  ...(kind === 'choice' && { options: ['', ''] }),
  ...(kind === 'strategy' && { prompt: t('teach.question.strategy-prompt') }),
  ...(kind === 'position' && startPosition(game)),
});

/** Makes a question's position possible under these rules. If it is already, the same object is returned. */
export function fitQuestion(question: WrittenQuestion, game: Schemas['Game'], rules: Rules): WrittenQuestion {
  if (!question.position) return question;
  if (question.game !== game.id) return { ...question, ...startPosition(game) };
  const position = getTeacherGamePages(game.id).fitPosition(rules, question.position);
  return position === question.position ? question : { ...question, position };
}

/** What the server is sent, in which a blank field is left out. */
export function toQuestionRequest(question: Schemas['NewQuestion']): Schemas['NewQuestion'] {
  const { id, kind, when, prompt, options, answer, tolerance, marked, explanation, position, ask, opens } = question;
  const trim = (text?: string | null): string | undefined => text?.trim() || undefined;
  return {
    ...{ id, kind, when, position, ask, opens },
    prompt: trim(prompt),
    options: options?.map((option) => option.trim()),
    answer: typeof answer === 'string' ? trim(answer) : answer,
    tolerance: typeof tolerance === 'string' ? trim(tolerance) : tolerance,
    marked: marked || undefined,
    explanation: trim(explanation),
  };
}
