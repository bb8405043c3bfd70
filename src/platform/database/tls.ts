import type pg from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';
import { withClient } from './connections.js';
import { readSqlState } from './errors.js';

const DEFAULTS = { application_name: 'oddsbox', connectionTimeoutMillis: 3000, keepAlive: true };

export const parseUrlQuery = (url: string): URLSearchParams => new URLSearchParams(/\?(.*)/.exec(url)?.[1]);

/** The ways to connect, with TLS or without, in the order that libpq gives each `sslmode`. `pg` alone tries only one. */
export function listWaysToConnect(url: string): pg.ClientConfig[] {
  const fields = parseUrlQuery(url);
  const named = fields.get('sslmode') ?? '';
  const asLibpq = /^(allow|prefer|require)$/.test(named) || (named === 'verify-ca' && fields.has('sslrootcert'));
  const given = toClientConfig(parse(url, { useLibpqCompat: asLibpq && !fields.has('uselibpqcompat') }));
  // `pg` has other fields that ask for TLS or refuse it, such as `sslrootcert` alone. The default must not weaken them.
  const isUndecided = given.ssl === undefined && !fields.has('ssl');
  const mode = named || (isUndecided ? process.env.PGSSLMODE || 'prefer' : '');
  const unverified = { ...(given.ssl as object), rejectUnauthorized: false };
  const choices = { allow: [false, unverified], prefer: [unverified, false] }[mode] ?? [given.ssl];
  return choices.map((ssl) => ({ ...DEFAULTS, ...given, ssl }));
}

/** Gives the first way that connects, and otherwise throws an error that says why each failed. */
export async function findWayToConnect(ways: pg.ClientConfig[]): Promise<pg.ClientConfig> {
  const faults = new Set<string | undefined>();
  for (const config of ways) {
    const fault = await withClient({ config }, async () => {}).catch((error: NodeJS.ErrnoException) => error);
    if (!fault) return config;
    faults.add(fault.message || fault.code);
    if (isTemporaryFault(fault)) break;
  }
  throw new Error([...faults].join('; '));
}

/** A server that is slow, starting or full has not refused TLS, so that is no reason to go without it. */
const isTemporaryFault = (fault: NodeJS.ErrnoException): boolean =>
  fault.code === 'ECONNREFUSED' || fault.message === 'timeout expired' || /^5[37]/.test(readSqlState(fault) ?? '');
