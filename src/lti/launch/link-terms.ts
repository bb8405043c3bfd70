import { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { toNewAssignmentDto, parseSettings } from '../../assignments/settings.js';
import { findCustomPresets } from '../../catalogue/custom-presets/find-presets.js';
import { games } from '../../domain/games/registry.js';
import { say } from '../../domain/sentence.js';
import type { CustomPreset } from '../../generated/prisma/client.js';
import { hashSecret } from '../../platform/access/secrets.js';
import type { Database } from '../../platform/database/database.js';
import { parseQueryValue } from '../../platform/http/fields/numbers.js';
import { validateDto } from '../../platform/http/validation.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';
import type { Keys } from '../keys.js';
import { readText } from '../reading.js';
import { createLaunchProblem, type LinkLaunch } from './claims.js';

const PARAMETERS = ['assignment', 'game', 'preset', 'games', 'attempts'];

/** As a teacher types them: in any case, with stray spaces or quotes. A variable that the platform left unfilled is none. */
export function listCustomParameters({ custom }: Pick<LinkLaunch, 'custom'>): Partial<Record<string, string>> {
  const given = Object.entries(custom).map(([name, value]): [string, string | undefined] => [
    name.trim().toLowerCase(),
    readText(typeof value === 'string' ? value.trim() : value, Infinity)?.replace(/^["']|["']$/g, ''),
  ]);
  return Object.fromEntries(
    given.filter(([name, text]) => PARAMETERS.includes(name) && text && !text.startsWith('$')).sort(),
  );
}

export const hashCustomParameters = (link: Pick<LinkLaunch, 'custom'>): string =>
  hashSecret(JSON.stringify(listCustomParameters(link)));

const toId = (typed?: string): string | undefined => typed?.toLowerCase().replace(/[\s_]+/g, '-');

/** Says that a link was made by editing an assignment's own settings. */
export interface LinkEdit {
  /** The settings that the dialog showed, so that what the teacher changed there can be told from what they left. */
  shown: NewAssignmentDto;
  /** The ids of questions whose answers the teacher agreed to lose. */
  removeQuestions: string[];
}

export const listQuestionIds = (body?: NewAssignmentDto): string[] =>
  body?.questions?.flatMap(({ id }) => id ?? []) ?? [];

/** What a link asks for. No id of ours binds it to an assignment, so a copied course gets a new one. */
export interface LinkContent {
  body: NewAssignmentDto;
  /** Its parameters were typed by hand, and so can set only the game, `games` and `attempts`. */
  isTyped: boolean;
  /** The assignment whose dialog this was chosen in. `edit` means nothing for any other. */
  replaces?: string;
  edit?: LinkEdit;
  /** For a course that has none yet. */
  currency?: string;
}

/**
 * Checks a body and fills in its defaults, so that it means the same at every launch. Questions get their ids with each
 * course, so only those in `keptIds` stay.
 */
export function normaliseBody(
  body: NewAssignmentDto,
  reader: Reader,
  customPresets: CustomPreset[],
  keptIds: string[] = [],
): NewAssignmentDto {
  const settled = toNewAssignmentDto(parseSettings(body, reader, customPresets));
  const questions = settled.questions!.map((question, index) => {
    const { id = '' } = body.questions![index]!;
    return { ...question, id: keptIds.includes(id) ? id : undefined };
  });
  return { ...settled, questions };
}

/** Fills in the defaults of the settings that a dialog showed, so that one that it left out does not look like a change. */
export async function normaliseEdit(
  db: Database,
  edit: LinkEdit,
  { siteId, reader }: { siteId: string; reader: Reader },
): Promise<LinkEdit> {
  const { questions, readyTexts, ...settings } = edit.shown;
  const customPresets = await findCustomPresets(db, siteId, [settings.preset]);
  return { ...edit, shown: { ...normaliseBody(settings, reader, customPresets), questions, readyTexts } };
}

export const sealLink = ({ body, ...notes }: Omit<LinkContent, 'isTyped'>, keys: Keys): Promise<string> =>
  keys.seal('assignment', { ...body, ...notes });

export async function openLink(sealed: string, keys: Keys): Promise<LinkContent | undefined> {
  const opened = await keys.open('assignment', sealed);
  if (!opened) return undefined;
  const { replaces, edit, currency, ...body } = opened as Pick<LinkContent, 'replaces' | 'edit' | 'currency'>;
  return { body: validateDto(NewAssignmentDto, body), isTyped: false, replaces, edit, currency };
}

/** What a link asks for, with the site's own preset if it names one. */
export async function loadLinkContent(
  db: Database,
  keys: Keys,
  { siteId, link, reader }: { siteId: string; link: LinkLaunch; reader: Reader },
): Promise<LinkContent & { customPresets: CustomPreset[] }> {
  const typedPresets = await findCustomPresets(db, siteId, [toId(listCustomParameters(link).preset)]);
  const content = await readLinkContent(link, keys, reader, typedPresets);
  const customPresets = content.isTyped ? typedPresets : await findCustomPresets(db, siteId, [content.body.preset]);
  return { ...content, customPresets };
}

export async function readLinkContent(
  link: LinkLaunch,
  keys: Keys,
  reader: Reader,
  customPresets: CustomPreset[] = [],
): Promise<LinkContent> {
  const { assignment, ...typed } = listCustomParameters(link);
  if (assignment) {
    const content = await openLink(assignment, keys);
    if (!content) throw createLaunchProblem(say('lti.link.sealed'));
    return content;
  }
  const preset = toId(typed.preset);
  const likeliest = games.find(({ presets }) => presets.some(({ id }) => id === preset)) ?? games[0]!;
  const game = toId(typed.game) ?? customPresets.find(({ id }) => id === preset)?.game ?? likeliest.id;
  const body = validateDto(NewAssignmentDto, {
    title: link.title ?? translateSentence((games.find(({ id }) => id === game) ?? likeliest).name, reader),
    game,
    preset,
    games: typed.games && parseQueryValue(typed.games),
    // Canvas writes "no limit" as -1.
    attempts: typed.attempts && typed.attempts !== '-1' ? parseQueryValue(typed.attempts) : undefined,
  });
  return { body, isTyped: true };
}
