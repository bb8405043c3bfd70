import { readFileSync } from 'node:fs';
import prisma from '@prisma/prisma-schema-wasm';
import { expect, test } from '@jest/globals';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

// Both sides are written out as one line for each column, index and foreign key.

const MIGRATED = `
  WITH tables AS (
    SELECT oid, relname FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
  )
  SELECT concat(
    relname, '.', attname, ' ', format_type(atttypid, atttypmod),
    CASE WHEN attnotnull THEN ' NOT NULL' END, CASE WHEN atthasdef THEN ' DEFAULT' END
  ) AS line
  FROM tables JOIN pg_attribute ON attrelid = tables.oid WHERE attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT concat(
    relname, CASE WHEN indisprimary THEN ' id ' WHEN indisunique THEN ' unique ' ELSE ' normal ' END,
    substring(pg_get_indexdef(indexrelid) FROM '\\(.*?\\)')
  )
  FROM tables JOIN pg_index ON indrelid = tables.oid
  UNION ALL
  SELECT concat(relname, ' ', pg_get_constraintdef(c.oid))
  FROM tables JOIN pg_constraint c ON conrelid = tables.oid WHERE contype = 'f'`;

/** PostgreSQL's name for a type of Prisma's, where it is not the same word in lower case. */
const SQL_TYPES: Record<string, string> = {
  String: 'text',
  Int: 'integer',
  Float: 'double precision',
  DateTime: 'timestamp(3) without time zone',
  Json: 'jsonb',
  Bytes: 'bytea',
};
/** Prisma's client fills these in, so the column has no default. */
const CLIENT_DEFAULTS = ['uuid', 'cuid', 'ulid', 'nanoid'];

const prismaSchema = readFileSync('prisma/schema.prisma', 'utf8');
const { models, indexes } = JSON.parse(prisma.get_dmmf(JSON.stringify({ prismaSchema }))).datamodel;

const named = (list: any[], name: string) => list.find((item) => item.name === name);
const sqlName = (item: any) => item.dbName ?? item.name;
const columns = (model: any, names: string[]) => names.map((name) => sqlName(named(model.fields, name))).join(', ');
const action = (name: string) => name.replace(/\B[A-Z]/g, ' $&').toUpperCase();

function column(model: any, field: any) {
  const type = field.nativeType?.[0].toLowerCase() ?? SQL_TYPES[field.type] ?? field.type.toLowerCase();
  return [
    `${sqlName(model)}.${sqlName(field)} ${type}`,
    field.isList ? '[]' : field.isRequired ? ' NOT NULL' : '',
    field.hasDefaultValue && !CLIENT_DEFAULTS.includes(field.default.name) ? ' DEFAULT' : '',
  ].join('');
}

function foreignKey(model: any, field: any) {
  const parent = named(models, field.type);
  const onDelete = action(field.relationOnDelete ?? (field.isRequired ? 'Restrict' : 'SetNull'));
  return [
    `${sqlName(model)} FOREIGN KEY (${columns(model, field.relationFromFields)})`,
    `REFERENCES ${sqlName(parent)}(${columns(parent, field.relationToFields)})`,
    `ON UPDATE ${action(field.relationOnUpdate ?? 'Cascade')} ON DELETE ${onDelete}`,
  ]
    .join(' ')
    .replace(/ ON \w+ NO ACTION/g, '');
}

function index({ model: name, type, fields }: any) {
  const model = named(models, name);
  const keys = fields.map((key: any) => columns(model, [key.name]) + (key.sortOrder === 'desc' ? ' DESC' : ''));
  return `${sqlName(model)} ${type} (${keys.join(', ')})`;
}

function linesOf(model: any, field: any) {
  if (field.kind !== 'object') return [column(model, field)];
  return field.relationFromFields.length ? [foreignKey(model, field)] : [];
}

test('the migrations make the columns, indexes and foreign keys of prisma/schema.prisma', async () => {
  const server = await startServer();
  await server.stop();
  const migrated = (await runSql(server.settings, MIGRATED)).map(({ line }) => line.replaceAll('"', ''));
  const declared = models.flatMap((model: any) => model.fields.flatMap((field: any) => linesOf(model, field)));
  expect(migrated).toContain('players id (id)');
  expect(migrated.sort()).toEqual([...declared, ...indexes.map(index)].sort());
});
