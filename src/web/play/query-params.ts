import { framed } from '../common/page-config.js';
import { navigate, readQueryParam } from '../common/router.js';
import type { Field, Fields } from './fields.js';

export const queryParam = (field: Field): string | undefined => readQueryParam(field);

/** Each of these fields, set or not. */
export const readQueryParams = (fields: readonly Field[]): Fields =>
  Object.fromEntries(fields.map((field) => [field, queryParam(field)]));

/** Only the board, with its result and review. */
export const bare = new URLSearchParams(location.search).has('bare');

/** A teacher's try of an assignment. Any page may frame this one, so a frame never uses the teacher's token. */
export let previewing = !framed && new URLSearchParams(location.search).has('preview');

/** For a page that learns from a launch that nothing played on it counts. */
export const enterPreviewMode = (): void => void (previewing = true);

/** Keeps the address true to the page, so that a reload comes back to it. Undefined removes a field. */
export const setQueryParams = (query: Fields, state?: unknown): void => navigate({ query, state }, { replace: true });
