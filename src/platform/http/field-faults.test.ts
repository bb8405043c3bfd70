import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { getMetadataStorage } from 'class-validator';
import { findConstraintFault } from './field-faults.js';

test('every constraint of every DTO has a sentence of its own', async () => {
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.dto.ts')) await import(resolve('src', file));
  const constraints = [...(getMetadataStorage() as any).validationMetadatas.values()]
    .flat()
    .filter(({ type, name }) => type === 'customValidation' && name !== 'checked');
  const unworded = constraints.filter(
    ({ name, message }) => findConstraintFault([name, message], 'x', 0).id === 'field.invalid',
  );
  expect(constraints.length).toBeGreaterThan(100);
  expect(unworded.map(({ target, propertyName, name }) => `${target.name}.${propertyName}: ${name}`)).toEqual([]);
});
