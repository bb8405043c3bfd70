import { findNameFault, normaliseName } from '../platform/http/fields/text.js';
import { readList, readText, type Fields } from './reading.js';

/** A designer may add links but sees no pupil. A guest, such as a parent, may only play. */
export type Role = 'teacher' | 'pupil' | 'designer' | 'guest';

export interface Person {
  sub: string;
  role: Role;
  /** Their real name, which goes only to the class. */
  name?: string;
}

/** A role in the course, by its full, short or older name. A sub-role counts as the role that it is under. */
const COURSE_ROLE =
  /^(?:http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]|urn:lti:role:ims\/lis\/)?(\w+)(?:[#/]\w+)?$/;

export function readRole(roles: unknown): Role {
  const held = readList(roles).map((role) => COURSE_ROLE.exec(readText(role) ?? '')?.[1]);
  const has = (...names: string[]): boolean => names.some((name) => held.includes(name));
  if (has('Instructor', 'TeachingAssistant', 'Administrator')) return 'teacher';
  if (has('Learner', 'Student')) return 'pupil';
  return has('ContentDeveloper') ? 'designer' : 'guest';
}

/** A name or title as Oddsbox can keep it: on one line, and cut to length. */
export function readLabel(value: unknown, longest: number): string | undefined {
  if (typeof value !== 'string') return undefined;
  const line = value
    .slice(0, 1000)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  const label = normaliseName([...normaliseName(line)].slice(0, longest).join(''));
  return findNameFault(label, '', longest) ? undefined : label;
}

/** Where someone has no name, Canvas gives their e-mail address as one. */
export function readName({ name, given_name, family_name }: Fields): string | undefined {
  const parts = [given_name, family_name].filter((part) => typeof part === 'string').join(' ');
  return [name, parts]
    .map((text) => (typeof text === 'string' && text.includes('@') ? undefined : readLabel(text, 40)))
    .find(Boolean);
}
