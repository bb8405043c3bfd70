import { ADMIN_TOKEN } from '../../support/server/server.js';
import { box, deal, ME, OPEN, type Person, type Recording } from './recording.js';

/** Version 0.2.0 marks the first answer to each wrongly. The second is right by any rule. */
export const NUMBER_QUESTIONS = [
  { prompt: 'How likely is a six in five rolls?', answer: '4651/7776', typed: ['60%', '59.8%'] },
  { prompt: 'In how many ways can three dice fall?', answer: '216', typed: ['210', '216'] },
  { prompt: 'How likely is a five or a six?', answer: '1/3', typed: ['0.3...', '1/3'] },
];

export const numberQuestions = () => NUMBER_QUESTIONS.map(({ prompt, answer }) => ({ kind: 'number', prompt, answer }));

const OTHER_QUESTIONS = [
  { kind: 'text', prompt: 'What do you expect?' },
  { kind: 'choice', prompt: 'Which total is likeliest?', options: ['Two', 'Seven'], answer: 1 },
  { kind: 'number', prompt: 'How likely are two heads?', answer: '25%', tolerance: 0.02 },
  { kind: 'position', when: 'after', position: { open: [7] }, ask: 'hits' },
];

/** Stores lessons, contests, allowances and co-teachers, in classes of their own. The contests are closed, but not yet final. */
export async function fillLessons({
  get,
  post,
  put,
  patch,
  remove,
  signUp,
  begin,
  play,
  resign,
  inMinutes,
  wait,
}: Recording) {
  const [teacher, colleague] = [await signUp('Lesson teacher'), await signUp('Colleague')];
  const { id: classId } = await post(teacher, '/v1/classes', { name: 'Year 8', currency: 'EUR', lockNames: true });
  const path = `/v1/classes/${classId}`;
  const { code } = await post(teacher, `${path}/invitations`);
  await post(colleague, '/v1/invitations/accept', { code, name: 'Second teacher' });
  const invitation: string = (await post(colleague, `${path}/invitations`)).code;

  const { items: listed } = await post(teacher, `${path}/members`, {
    pupils: [{ name: 'Delta', reference: 'R-1' }, { name: 'Épsilon' }, { name: 'Zeta' }, { name: 'Removed' }],
  });
  const pupils: Person[] = [];
  for (const { signInCode } of listed) pupils.push(await post({}, '/v1/players/sign-in', { code: signInCode }));
  const [delta, epsilon, zeta, removed] = pupils as [Person, Person, Person, Person];

  const assign = (title: string, terms: object) => post(teacher, `${path}/assignments`, { title, ...terms });
  const answer = (pupil: Person, { id, questions }: any, index: number, value: unknown) =>
    put(pupil, `/v1/assignments/${id}/answers/${questions[index].id}`, { value });

  const typed = await assign('Typed numbers', box('golf', { games: 0, questions: numberQuestions() }));
  for (const [index, question] of NUMBER_QUESTIONS.entries()) {
    await answer(delta, typed, index, question.typed[0]);
    await answer(epsilon, typed, index, question.typed[1]);
  }
  await answer(removed, typed, 1, '216');

  const mixed = await assign(
    'Every kind of question',
    box('traditional', {
      instructions: 'Predict, then play.',
      games: 2,
      attempts: 4,
      closesAt: '2026-12-18T15:00Z',
      marking: { play: 1, choices: 2, questions: 3 },
      questions: OTHER_QUESTIONS,
    }),
  );
  for (const [index, value] of ['Sevens, "mostly"', 1, '26%'].entries()) await answer(delta, mixed, index, value);
  for (let count = 0; count < 2; count++) await play([delta], { assignmentId: mixed.id });
  await answer(delta, mixed, 3, '1/6');
  const allow = ({ id }: Person, allowance: object) =>
    put(teacher, `/v1/assignments/${mixed.id}/members/${id}`, allowance);
  await allow(delta, { closesAt: '2026-12-21T20:00Z', attempts: 6 });
  await allow(epsilon, { closesAt: '2026-12-10T20:00Z', attempts: 2 });
  await allow(zeta, { excused: true });

  const resigned = await assign('Open, with no games', box('traditional', { metric: 'decisions', attempts: 3 }));
  await resign(delta, await begin([delta], { assignmentId: resigned.id }));
  await play([epsilon], { assignmentId: resigned.id });

  const readyMade = (await get({}, '/v1/units')).items.find(({ id }: any) => id === 'why-seven');
  const [revealed] = (await post(teacher, `${path}/unit`, readyMade)).items;
  for (const [index, { when, kind }] of revealed.questions.entries())
    if (when === 'before') await answer(delta, revealed, index, kind === 'choice' ? 0 : '1/6');
  await play([delta], { assignmentId: revealed.id });
  await patch(teacher, `/v1/assignments/${revealed.id}`, { showTheory: true });

  const closing = { hardClose: true, closesAt: inMinutes(30) };
  const noGames = await assign(
    'Final, with no games',
    box('traditional', { ...closing, metric: 'decisions', attempts: 3 }),
  );
  const sameDice = await assign(
    'Final, with the same dice',
    box('traditional', { ...closing, metric: 'decisions', games: 1, attempts: 1, sameDice: true }),
  );
  const unplayed = await assign('Final, and never played', deal('ten-cases', closing));
  for (const pupil of [delta, delta, delta, epsilon]) await play([pupil], { assignmentId: noGames.id });
  for (const pupil of [delta, epsilon]) await play([pupil], { assignmentId: sameDice.id });
  await begin([zeta], { assignmentId: sameDice.id });
  wait(30);
  await remove(teacher, `${path}/members/${removed.id}`);

  const nextYear = await post(colleague, '/v1/classes', { name: 'Year 9' });
  await post(colleague, `/v1/classes/${nextYear.id}/members`, { playerIds: [delta.id] });
  const archived = await post(teacher, '/v1/classes', { name: 'Last year' });
  await patch(teacher, `/v1/classes/${archived.id}`, { archived: true });

  const friendly = await play([teacher, colleague], box('golf', { seats: [ME, OPEN] }));
  const rematch = await post(teacher, `${friendly.path}/rematch`);

  // In the school's other site, only the key teaches.
  const made = await post({ token: ADMIN_TOKEN }, '/v1/sites', { name: 'Tutors', currency: 'GBP' });
  const tutors = { id: made.id as string, token: made.key as string };
  const tutor: Person = await put(tutors, '/v1/site/players/tutor', { name: 'Tutor' });
  await post(tutor, '/v1/classes', { name: "The tutor's class" });

  return {
    ...{ path, teacher, colleague, invitation, tutors, tutor },
    rematch: `/v1/sessions/${rematch.id}`,
    pupils: [delta, epsilon],
    contests: [noGames, sameDice, unplayed],
    assignments: [typed, mixed, resigned, revealed, noGames, sameDice, unplayed],
  };
}
