import { randomUUID } from 'node:crypto';
import { query } from './database.js';
import type { Cluster } from './postgres.js';

/** The address of a new database, made with these options and with these settings as its defaults. */
export async function newDatabase(cluster: Cluster, defaults: string[] = [], options = '') {
  const name = `school_${randomUUID().slice(0, 8)}`;
  await query(cluster.url, `CREATE DATABASE ${name} ${options}`);
  for (const setting of defaults) await query(cluster.url, `ALTER DATABASE ${name} SET ${setting}`);
  return cluster.url.replace(/postgres$/, name);
}
