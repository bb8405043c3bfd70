import { MOST_QUESTIONS } from '../../../domain/limits.js';
import { api, must, type Schemas } from '../../common/api.js';
import { stripDirectionMarks, t } from '../../common/messages.js';
import { isDeepEqual } from '../deep-equal.js';
import { readAssignments } from '../queries.js';

// A question that was added to an assignment would lower the mark of every pupil who had finished it. So a position
// from Insights goes into a follow-up: an assignment of questions alone.

type Assignment = Schemas['Assignment'];
type AskedPosition = Pick<Schemas['CostlyPosition'], 'position' | 'ask'>;

const LONGEST_QUOTED_TITLE = 60;

/** The assignment of this class that already asks about the position, under the same rules. */
export const findAssignmentAsking = (
  all: Assignment[],
  source: Assignment,
  { position, ask }: AskedPosition,
): Assignment | undefined =>
  all.find(
    ({ rules, questions }) =>
      isDeepEqual(rules, source.rules) &&
      questions.some((each) => each.ask === ask && isDeepEqual(each.position, position)),
  );

async function isAnswered({ id }: Assignment): Promise<boolean> {
  const params = { path: { id }, query: { limit: 1 } };
  return (await must(api.GET('/v1/assignments/{id}/answers', { params }))).items.length > 0;
}

/** Adds the question to the newest follow-up, or sets another if pupils have begun that one. */
export async function askInFollowUp(source: Assignment, asked: AskedPosition): Promise<void> {
  const { classId, game, preset, rules } = source;
  const all = await readAssignments(classId);
  if (findAssignmentAsking(all, source, asked)) return;

  const question = { kind: 'position', position: asked.position, ask: asked.ask } as Schemas['NewQuestion'];
  const quoted = [...source.title].slice(0, LONGEST_QUOTED_TITLE).join('');
  const title = stripDirectionMarks(t('teach.insights.follow-up', { title: quoted }));
  const last = all.find((each) => each.title === title && each.games === 0 && isDeepEqual(each.rules, rules));
  if (last?.stage === 'open' && last.questions.length < MOST_QUESTIONS && !(await isAnswered(last))) {
    const params = { path: { id: last.id }, header: { 'if-match': `"${last.version}"` } };
    const questions = [...last.questions, question] as Schemas['NewQuestion'][];
    await must(api.PATCH('/v1/assignments/{id}', { params, body: { questions } }));
    return;
  }
  const body = { title, game, preset, rules, games: 0, showTheory: false, questions: [question] };
  const params = { path: { id: classId } };
  await must(api.POST('/v1/classes/{id}/assignments', { params, body: body as Schemas['NewAssignment'] }));
}
