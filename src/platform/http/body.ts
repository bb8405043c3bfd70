import type { FastifyRequest } from 'fastify';
import { say } from '../../domain/sentence.js';
import { invalidField, Problem } from '../problem.js';

export const BODY_LIMIT = 64 * 1024;
const DEPTH_LIMIT = 8;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readBody(request: FastifyRequest, bytes: Buffer): Promise<object> {
  if (!bytes.toString().trim()) return {};
  if (!/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Problem('unsupported-media-type', say('request.content-type'));
  }
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalidField('body', say('request.not-json', { reason: (error as Error).message }));
  }
  if (!isObject(body) || Array.isArray(body)) throw invalidField('body', say('request.not-object'));
  checkKeys(body);
  return body;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** class-transformer recurses without a limit, and would drop or trip over a key such as `constructor`. */
export function checkKeys(object: object, path: string[] = []): void {
  if (path.length === DEPTH_LIMIT) throw invalidField(path[0]!, say('request.too-deep', { most: DEPTH_LIMIT }));
  for (const [key, value] of Object.entries(object)) {
    if (key in Object.prototype) throw invalidField([...path, key].join('.'), say('field.unknown', { field: key }));
    if (isObject(value)) checkKeys(value, [...path, key]);
  }
}
