export interface Question {
  method: string;
  path: string;
  token?: string;
  headers?: Record<string, string>;
  /** A string is sent as it is, and any other body as JSON. */
  body?: unknown;
}

export type Answer = Awaited<ReturnType<typeof ask>>;

export interface Exchange {
  /** Its line in the file, from 1. */
  number: number;
  topic: string;
  question: Question;
  answer: Answer;
}

const HEADERS = ['content-type', 'content-disposition', 'etag', 'idempotent-replayed', 'location', 'www-authenticate'];

function bodyOf(type: string, text: string) {
  if (type.includes('json')) return JSON.parse(text);
  if (type.includes('event-stream')) return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data!));
  return text;
}

/** What a program can rely on in a server's answer. */
export async function ask(url: string, { method, path, token, headers, body }: Question) {
  const response = await fetch(url + path, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  // Not `text()`, which would drop a CSV file's byte order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  return {
    status: response.status,
    headers: Object.fromEntries([...response.headers].filter(([name]) => HEADERS.includes(name))),
    body: bodyOf(response.headers.get('content-type') ?? '', text),
  };
}
