import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { OddsboxError, type Problem } from './errors.js';
import { backOff, startDeadline, isOutage, isWorthRetrying, type RetryOptions } from './retries.js';

/** Two heartbeats have been missed. */
const SILENCE_MS = 35_000;

export interface Following {
  /** The id of the last message that you have. For a session, that is its `version`. */
  after?: number | string;
  /** Ends the loop quietly. */
  signal?: AbortSignal;
}

/** Every message of a stream, once each, across lost connections, until no more can come. */
export async function* follow<Message>(
  url: string,
  getCredentials: () => Record<string, string>,
  { after, signal }: Following,
  { tries, timeoutMs, onConnection }: Required<RetryOptions>,
): AsyncGenerator<Message> {
  for (let failures = 0; !signal?.aborted; failures++) {
    const limit = startDeadline(timeoutMs, signal);
    let response: Response | undefined;
    try {
      const headers = { ...getCredentials(), ...(after !== undefined && { 'last-event-id': String(after) }) };
      response = await fetch(url, { headers, signal: limit.signal });
      onConnection(!isOutage(response));
      if (response.status === 204) return;
      if (!response.ok) throw new OddsboxError(response, (await response.json().catch(() => undefined)) as Problem);
      failures = 0;
      for await (const { id, data } of readMessages(response, () => limit.putOff(SILENCE_MS))) {
        if (signal?.aborted) return;
        after = id ?? after;
        yield JSON.parse(data) as Message;
      }
    } catch (error) {
      if (signal?.aborted) return;
      const refused = error instanceof OddsboxError;
      if (!refused) onConnection(false);
      if (failures + 1 >= tries || (refused && !isWorthRetrying(response!))) throw error;
    } finally {
      limit.end();
    }
    await backOff(failures, response, signal);
  }
}

async function* readMessages(response: Response, onChunk: () => void): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onChunk();
    parser.feed(chunk.value);
    yield* messages.splice(0);
  }
}
