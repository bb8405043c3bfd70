import { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { games } from '../../domain/games/registry.js';
import { say } from '../../domain/sentence.js';
import { hashOf } from '../../platform/access/secrets.js';
import { asInBody } from '../../platform/http/fields.js';
import { validated } from '../../platform/http/validation.js';
import type { Reader } from '../../platform/reader.js';
import { inWords } from '../../platform/wording.js';
import type { Keys } from '../keys.js';
import { textIn } from '../reading.js';
import { refusal, type LinkLaunch } from './claims.js';

const PARAMETERS = ['assignment', 'game', 'preset', 'games', 'attempts'];

/** As a teacher types them: in any case, with stray spaces or quotes. A variable that the platform left unfilled is none. */
function parametersOf({ custom }: LinkLaunch): Partial<Record<string, string>> {
  const given = Object.entries(custom).map(([name, value]): [string, string | undefined] => [
    name.trim().toLowerCase(),
    textIn(typeof value === 'string' ? value.trim() : value, Infinity)?.replace(/^["']|["']$/g, ''),
  ]);
  return Object.fromEntries(
    given.filter(([name, text]) => PARAMETERS.includes(name) && text && !text.startsWith('$')).sort(),
  );
}

export const customHashOf = (link: LinkLaunch): string => hashOf(JSON.stringify(parametersOf(link)));

const asId = (typed?: string): string | undefined => typed?.toLowerCase().replace(/[\s_]+/g, '-');

/** The assignment that a link asks for. It holds no id of ours, so a copied course gets a new one. */
export async function askedBy(link: LinkLaunch, keys: Keys, reader: Reader): Promise<NewAssignmentDto> {
  const { assignment, ...typed } = parametersOf(link);
  if (assignment) {
    const body = await keys.open('assignment', assignment);
    if (!body) throw refusal(say('lti.link.sealed'));
    return validated(NewAssignmentDto, body);
  }
  const preset = asId(typed.preset);
  const likeliest = games.find(({ presets }) => presets.some(({ id }) => id === preset)) ?? games[0]!;
  const game = asId(typed.game) ?? likeliest.id;
  return validated(NewAssignmentDto, {
    title: link.title ?? inWords((games.find(({ id }) => id === game) ?? likeliest).name, reader),
    game,
    preset,
    games: typed.games && asInBody(typed.games),
    // Canvas writes "no limit" as -1.
    attempts: typed.attempts && typed.attempts !== '-1' ? asInBody(typed.attempts) : undefined,
  });
}
