import type { ValidationOptions } from 'class-validator';
import { say, type Sentence } from '../../domain/sentence.js';

type Fault = (field: string, value: unknown) => Sentence;

/**
 * The message for each failed check, keyed by class-validator's name for it or by the key from `attachFaultMessage`.
 */
const faults = new Map<string, Fault>([
  ['whitelistValidation', (field) => say('field.unknown', { field })],
  ['isBoolean', (field) => say('field.boolean', { field })],
  ['isObject', (field) => say('field.object', { field })],
  ['isUuid', (field) => say('field.uuid', { field })],
]);

/** Gives a constraint its sentence. class-validator carries only text, so its `message` is a key to the fault. */
export function attachFaultMessage(fault: Fault, each = false): ValidationOptions {
  const key = String(faults.size);
  faults.set(key, fault);
  return { message: key, each };
}

export const findConstraintFault = ([name, key]: [string, string], field: string, value: unknown): Sentence =>
  (faults.get(key) ?? faults.get(name))?.(field, value) ?? say('field.invalid', { field });
