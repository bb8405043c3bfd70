import { expect, jest, test } from '@jest/globals';
import { currentWords } from '../../../common/messages.js';
import { NO_QUESTION_EDITS, removeQuestion, writeQuestion } from '../../questions/question-edits.js';
import type { FormDraft } from './model.js';

// The real registry brings in components and styles, which only a browser can load.
jest.unstable_mockModule('../../../games/registry.js', () => ({ getGamePages: () => ({ hasChoices: () => true }) }));
// A small game keeps the expected values short.
jest.unstable_mockModule('../../../rule-editor/games/registry.js', () => ({
  getEditableGame: () => ({
    ruleFields: () => [
      { rule: 'tiles', kind: 'ticks', among: [1, 2, 3, 10] },
      { rule: 'rounds', kind: 'number', bounds: [1, 200] },
    ],
  }),
}));
jest.unstable_mockModule('../../games/registry.js', () => ({
  getTeacherGamePages: () => ({
    fitPosition({ tiles }: any, position: any) {
      const open = position.open.filter((tile: number) => tiles.includes(tile));
      return open.length === position.open.length ? position : { open };
    },
  }),
}));
const { buildForm, chooseVersion, EMPTY_DRAFT } = await import('./model.js');
const { toRequest } = await import('./request.js');

// Each message is its own id.
currentWords.value = { ...currentWords.value, messages: new Proxy({}, { get: (_, id) => id }) };

const BOX = { tiles: [1, 2, 3, 10], rounds: 1, scoring: 'sum' };
const GAMES: any = [
  {
    id: 'shut-the-box',
    hasDice: true,
    allowsRealDice: true,
    asks: [{ id: 'move' }],
    presets: [
      { id: 'large', rules: BOX },
      { id: 'small', rules: { ...BOX, tiles: [1, 2, 3] } },
    ],
  },
  { id: 'deal-or-no-deal', hasDice: false, asks: [{ id: 'mean' }], presets: [{ id: 'four', rules: BOX }] },
];
const WHY = { id: 'why', kind: 'text', when: 'after', prompt: 'Why?' } as const;
const WHICH = { id: 'which', kind: 'position', when: 'before', ask: 'move', position: { open: [2, 10] } };
const SAVED = {
  ...{ title: 'Monday', instructions: 'Think.', game: 'shut-the-box', preset: 'large', rules: { ...BOX, rounds: 3 } },
  ...{ games: 2, attempts: 5, opensAt: null, closesAt: '2020-01-06T09:00:30.000Z', advice: true, ranked: false },
  ...{ metric: 'best', hardClose: true, sameDice: true, marking: { play: 1, choices: 0, questions: 2.5 } },
  ...{ realDice: false, questions: [WHICH, WHY], readyTexts: [] },
};

const build = (draft: Partial<FormDraft>, assignment: object = {}, activity: object = {}) =>
  buildForm(
    { games: GAMES, assignment: { ...SAVED, ...assignment } as any, answered: [], played: false, ...activity },
    { ...EMPTY_DRAFT, ...draft },
  );

test('an untouched form sends the assignment as it is, to the second', () => {
  expect(toRequest(build({}))).toEqual(SAVED);
});

test('a new form asks for one game of the first version, with no limits', () => {
  const request = toRequest(buildForm({ games: GAMES, answered: [], played: false }, EMPTY_DRAFT));
  expect(request).toMatchObject({ rules: BOX, games: 1, attempts: null, closesAt: null, metric: 'decisions' });
});

test('untouched inputs, rules and questions follow a change made elsewhere', () => {
  const questions = writeQuestion(NO_QUESTION_EDITS, { ...WHY, game: 'shut-the-box', prompt: 'Mine' });
  const theirs = [{ ...WHICH, prompt: 'Theirs' }, WHY, { ...WHY, id: 'new' }];
  const form = build(
    { values: { title: ' Tuesday ', attempts: '' }, rules: { 'tiles.1': false }, questions },
    { title: 'Friday', games: 4, rules: { ...BOX, rounds: 7 }, questions: theirs },
  );
  expect(toRequest(form)).toMatchObject({
    ...{ title: 'Tuesday', attempts: null, games: 4, rules: { tiles: [2, 3, 10], rounds: 7 } },
    questions: [{ prompt: 'Theirs' }, { prompt: 'Mine' }, { id: 'new' }],
  });
});

test('a removed question comes back if a pupil answers it, unless the teacher agreed to lose the answers', () => {
  const send = (agreed: boolean) =>
    toRequest(build({ questions: removeQuestion(NO_QUESTION_EDITS, 'why', agreed) }, {}, { answered: ['why'] }));
  expect(send(false)).toMatchObject({ questions: [WHICH, WHY], removeQuestions: undefined });
  expect(send(true)).toMatchObject({ questions: [WHICH], removeQuestions: ['why'] });
});

test('a final contest ignores what was typed into the settings that it locks', () => {
  const values = { games: '9', closesAt: '2090-01-01T09:00', metric: 'average', sameDice: false } as const;
  const request = toRequest(build({ values }, { final: true }, { played: true }));
  expect(request).toMatchObject({ games: undefined, closesAt: undefined, metric: 'best', sameDice: true });
});

test.each<[string, Partial<FormDraft>, object]>([
  ['a smaller version', { version: { game: 'shut-the-box', preset: 'small' } }, { open: [2] }],
  ['changed rules', { rules: { 'tiles.2': false } }, { open: [10] }],
  ['another game', { version: { game: 'deal-or-no-deal' } }, {}],
])('a position is fitted to %s', (_, draft, position) => {
  const form = build(draft);
  expect([toRequest(form).questions![0]!.position, form.adjusted]).toEqual([position, ['which']]);
});

test('a position comes back with the version that it was written for', () => {
  const smaller = chooseVersion({ ...EMPTY_DRAFT, rules: { rounds: '9' } }, { game: 'shut-the-box', preset: 'small' });
  expect(toRequest(build(chooseVersion(smaller, { game: 'shut-the-box', preset: 'large' })))).toEqual(SAVED);
});

test('a half-typed rule is not used to draw positions, but is sent as typed for the server to refuse', () => {
  const form = build({ rules: { rounds: '0' } });
  expect([form.rules, toRequest(form).rules]).toMatchObject([{ rounds: 3 }, { rounds: 0 }]);
});
