import type { FastifyRequest } from 'fastify';
import type { Settings } from './settings.js';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERYWHERE = ['0.0.0.0', '::'];

const formatUrl = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export const findLocalUrl = ({ address, port }: AddressInfo): string =>
  formatUrl(EVERYWHERE.includes(address) ? '127.0.0.1' : address, port);

/** Where other devices find a server that listens here. Empty while only this computer can. */
export function listLanUrls({ address, port }: AddressInfo): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((own) => !own.internal && (EVERYWHERE.includes(address) ? own.family === 'IPv4' : own.address === address))
    .map((own) => formatUrl(own.address, port));
}

/** Where the sender of a request reaches Oddsbox, with no slash at the end. */
export const findOwnUrl = ({ protocol, host }: FastifyRequest, { PUBLIC_URL }: Settings): string =>
  PUBLIC_URL ?? `${protocol}://${host}`;
