import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const RELEASES = resolve('test/fixtures/releases');

/** The files that are kept of a release. */
export const filesOf = (version: string) => ({
  release: join(RELEASES, version, 'release.fixture.json'),
  openapi: join(RELEASES, version, 'openapi.fixture.json'),
  answers: join(RELEASES, version, 'answers.jsonl'),
  corrections: join(RELEASES, version, 'corrections.json'),
  backup: join(RELEASES, version, 'backup.oddsbox'),
  folder: join(RELEASES, version, 'data.tar.br'),
  // Version 0.1.0 had neither units nor learning platforms.
  unit: join(RELEASES, version, 'unit.fixture.json'),
  platform: join(RELEASES, version, 'platform.fixture.json'),
});

export const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

export const releases = () => readdirSync(RELEASES).map((version) => ({ version, files: filesOf(version) }));

export const migrationOf = (root: string, name: string) =>
  readFileSync(join(root, 'prisma/migrations', name, 'migration.sql'), 'utf8');

/** The checksum of each migration, by its name. */
export function migrationsOf(root: string) {
  const names = readdirSync(join(root, 'prisma/migrations')).filter((name) => /^\d/.test(name));
  return Object.fromEntries(
    names.map((name) => [name, createHash('sha256').update(migrationOf(root, name)).digest('hex')]),
  );
}
