import { useEffect, useState } from 'preact/hooks';
import { api, describeError, must, OddsboxError, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { writer } from '../../common/messages.js';

/** One pupil can then make 150 requests a minute at most. Each pupil may make 1,200, whatever address they share. */
const PAUSE_MS = 400;

/** How the server reads some text as a number, or why it cannot. Both are missing if it could not be asked. */
export interface NumberReading {
  number?: Schemas['TypedNumber'];
  refusal?: string;
}

async function fetchReading(text: string, signal?: AbortSignal): Promise<NumberReading> {
  const request = { body: { text }, params: { query: getCurrencyQuery() }, signal };
  try {
    return { number: await must(api.POST('/v1/numbers/read', request)) };
  } catch (error) {
    // The reading is only a help, so any other failure is left for the sending of the answer to report.
    return error instanceof OddsboxError && error.problem?.errors ? { refusal: describeError(error) } : {};
  }
}

/** Reads the text at each pause in typing, or at once on `readNow`. It never gives the reading of an earlier text. */
export function useNumberReading(text: string): { reading?: NumberReading; readNow: () => Promise<NumberReading> } {
  // Another language may read the same text as another number.
  const key = `${writer.value.locale} ${text}`;
  const [last, setLast] = useState<{ key: string; reading: NumberReading }>();
  async function readNow(signal?: AbortSignal): Promise<NumberReading> {
    const reading = await fetchReading(text, signal);
    if (!signal?.aborted) setLast({ key, reading });
    return reading;
  }
  const reading = last?.key === key ? last.reading : undefined;
  useEffect(() => {
    if (reading || !text.trim()) return;
    const request = new AbortController();
    const timer = setTimeout(() => void readNow(request.signal), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [key, !reading]);
  return { reading, readNow };
}
