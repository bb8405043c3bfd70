import type { components } from './generated/api.js';

export type Problem = components['schemas']['Problem'];

/** A refusal. Branch on `code`, and show `message` to people. */
export class OddsboxError extends Error {
  override readonly name = 'OddsboxError';
  readonly status: number;
  /** Undefined if something other than Oddsbox answered, such as a proxy. */
  readonly code: string | undefined;

  constructor(
    response: Response,
    readonly problem: Partial<Problem> | undefined,
  ) {
    super(problem?.detail ?? `The server answered ${response.status}`);
    this.status = response.status;
    this.code = problem?.code;
  }
}

/** The data of a call, or else an `OddsboxError`. */
export async function must<Answer extends { data?: unknown; error?: unknown; response: Response }>(
  call: Promise<Answer>,
): Promise<Extract<Answer, { data: unknown }>['data']> {
  const { data, error, response } = await call;
  if (!response.ok) throw new OddsboxError(response, error as Problem | undefined);
  return data;
}
