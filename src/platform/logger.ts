import type { LoggerService } from '@nestjs/common';
import { destination, pino, type Logger } from 'pino';
import { readSqlState } from './database/errors.js';

/** Prisma's and PostgreSQL's messages quote the values of a query, so only their codes are kept. */
function describeError(error: Error & { code?: string }): object {
  const state = readSqlState(error);
  const quotesValues = state !== undefined || error.name.startsWith('Prisma');
  return {
    type: error.name,
    code: state ?? error.code,
    message: quotesValues ? undefined : error.message,
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n'),
  };
}

const ALREADY_SENT = 'Reply was already sent';

/** Fastify's two warnings about a second reply quote the request's address, which may hold a code or an `externalId`. */
function quotesAddress(first: unknown): boolean {
  const message = typeof first === 'string' ? first : (first as { err?: Error } | undefined)?.err?.message;
  return String(message).startsWith(ALREADY_SENT);
}

/** Lines are written many at a time. Those that cannot be, as to a full disk, wait and are then dropped: they never stop a game. */
const output = destination({ sync: false, minLength: 8192, periodicFlush: 100, maxLength: 2 ** 23 }).on(
  'error',
  () => {},
);

/** Silent until the server listens, so that a failure to start is one plain line. */
export const log: Logger = pino(
  {
    level: 'silent',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    hooks: {
      logMethod(args, write) {
        write.apply(this, quotesAddress(args[0]) ? [ALREADY_SENT] : args);
      },
    },
  },
  output,
);

export const nestLogger: LoggerService = {
  log: (message: string) => log.debug(message),
  warn: (message: string) => log.warn(message),
  error: (message: string) => log.error(message),
};
