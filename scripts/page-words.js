// Turns a language's messages for the pages into data that src/web/common/messages.ts reads with no parser.
import { TYPE } from '@formatjs/icu-messageformat-parser';

/**
 * /play is kept small, so it gets only the messages that its scripts name. A script names a message whole, or by
 * how its id begins, as in `page.metric.${metric}`.
 */
export function createPlayFilter(scripts) {
  const ids = new Set(scripts.match(/(?<=["'`])[a-z]+\.[\w.-]+(?=["'`])/g));
  const beginnings = scripts.match(/(?<=`)[a-z]+\.[\w.-]*(?=\$\{)/g);
  return (id) => ids.has(id) || beginnings.some((beginning) => id.startsWith(beginning));
}

export function buildPageWords(language, messages, isWanted = () => true) {
  const entries = messages
    .filter(({ id, part }) => (part === 'pages' || id.startsWith('html.title.')) && isWanted(id))
    .map(({ id, ast }) => [id, ast.length === 1 && ast[0].type === TYPE.literal ? ast[0].value : ast]);
  return { language, messages: Object.fromEntries(entries) };
}
