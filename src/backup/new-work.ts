import type { FastifyContextConfig } from 'fastify';

const READING_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/** Whether an answered request may have changed the database. One that failed with a 5xx may have, and a refused one has not. */
export function mayHaveWritten(method: string, route: FastifyContextConfig, status: number): boolean {
  const isRefused = status >= 400 && status < 500;
  return !isRefused && !READING_METHODS.includes(method) && !route.writesNothing;
}
