import { expect, test } from '@jest/globals';
import {
  LIST_LIMITS,
  buildRows,
  parseSheet,
  swapNameOrder,
  listRowsToAdd,
  type Choices,
  type Pupil,
} from './class-list.js';

const pupilsIn = (text: string, choices?: Choices, members?: Pupil[]) =>
  listRowsToAdd(buildRows(parseSheet(text), choices, members));
const namesIn = (...args: Parameters<typeof pupilsIn>) => pupilsIn(...args).map(({ name }) => name);
const asks = (text: string) => !parseSheet(text).sure || pupilsIn(text).some(({ doubtful }) => doubtful);

const THREE = ['Ada Lovelace', 'Émilie du Châtelet', 'Alan Turing'];

test.each([
  ['one a line', 'Ada Lovelace\nÉmilie du Châtelet\nAlan Turing'],
  [
    'blank rows and stray spaces',
    '\ufeff\r\n Ada\u00a0 Lovelace \r\n\t\r\n\r\nE\u0301milie du Châtelet\rAlan Turing\t\r\n',
  ],
  ['a heading', 'Pupil’s name:\nAda Lovelace\nÉmilie du Châtelet\nAlan Turing'],
  ['a title, a heading and a total', 'Maths set 2\n\nName\nAda Lovelace\nÉmilie du Châtelet\nAlan Turing\nTotal: 3'],
  ['a title alone', 'Year 7 register\nAda Lovelace\nÉmilie du Châtelet\nAlan Turing'],
  ['numbering', '1. Ada Lovelace\n2) Émilie du Châtelet\n10 Alan Turing'],
  ['bullets', '• Ada Lovelace\n- Émilie du Châtelet\n*Alan Turing'],
  ['a column of numbers', '1\tAda Lovelace\n2\tÉmilie du Châtelet\n3\tAlan Turing'],
  ['first names beside surnames', 'Ada\tLovelace\nÉmilie\tdu Châtelet\nAlan\tTuring'],
  [
    'surnames first, under a heading',
    'No.\tSurname\tFirst name\n1\tLovelace\tAda\n2\tdu Châtelet\tÉmilie\n3\tTuring\tAlan',
  ],
  ['"Surname, First"', 'Lovelace, Ada\ndu Châtelet, Émilie\nTuring,Alan'],
  ['"Surname, First" under a heading', 'Name\n1. Lovelace, Ada\n2. du Châtelet, Émilie\n3. Turing, Alan'],
  ['"Surname, First" as the heading', 'Surname, First\nLovelace, Ada\ndu Châtelet, Émilie\nTuring, Alan'],
  ['"Surname, First" in a cell', 'Surname, First\tGroup\nLovelace, Ada\t7A\ndu Châtelet, Émilie\t7B\nTuring, Alan\t7A'],
  ['both orders at once', 'Lovelace, Ada\nÉmilie du Châtelet\nTuring, Alan'],
  ['CSV', 'First Name,Last Name,Born\nAda,Lovelace,1815\nÉmilie,du Châtelet,1706\n,,\nAlan,Turing,1912'],
  ['CSV with quotes', 'Student,House\n"Lovelace, Ada",Red\n"du Châtelet, Émilie",Blue\n"Turing, Alan",Red'],
  ['semicolons', 'Name;Surname\nAda;Lovelace\nÉmilie;du Châtelet\nAlan;Turing'],
  ['more columns and no heading', 'Ada Lovelace\tF\t7A\nÉmilie du Châtelet\tF\t7A\nAlan Turing\tM\t7B'],
  ['a stray semicolon', 'Surname,First name,Note\nLovelace,Ada,left; back soon\ndu Châtelet,Émilie,\nTuring,Alan,'],
  [
    'wrapped cells',
    '"First\nname"\tSurname\tNote\nAda\tLovelace\t"sits at\nthe front"\nÉmilie\tdu Châtelet\nAlan\tTuring',
  ],
  ['a database’s headings', 'id,last_name,first_name\n1,Lovelace,Ada\n2,du Châtelet,Émilie\n3,Turing,Alan'],
  ['notes in the headings', 'Surname*\tForename(s)\nLovelace\tAda\ndu Châtelet\tÉmilie\nTuring\tAlan'],
  ['the order in the heading', 'Student name (Last, First)\nLovelace, Ada\ndu Châtelet, Émilie\nTuring, Alan'],
  ['a parent’s name', 'Name\tName of parent\nAda Lovelace\tAlpha\nÉmilie du Châtelet\tBeta\nAlan Turing\tGamma'],
  ['a heading on each page', 'Name\nAda Lovelace\nPage 1 of 2\nName\nÉmilie du Châtelet\nAlan Turing'],
  ['the year first', 'Year 7\tAda Lovelace\nYear 7\tÉmilie du Châtelet\nYear 8\tAlan Turing'],
  ['a heading that starts with the class', 'Class\tName\n7A\tAda Lovelace\n7A\tÉmilie du Châtelet\n7B\tAlan Turing'],
  ['a role', 'Ada\tLovelace\tStudent\nÉmilie\tdu Châtelet\tStudent\nAlan\tTuring\tStudent'],
  ['houses and no heading', 'Ada Lovelace\tRed\nÉmilie du Châtelet\tBlue\nAlan Turing\tRed'],
  [
    'columns made of spaces',
    '1   Ada Lovelace         7A   F\n2   Émilie du Châtelet   7A   F\n3   Alan Turing          7B   M',
  ],
  [
    'columns made of bars',
    '| Name | Set |\n|---|---|\n| Ada Lovelace | 1 |\n| Émilie du Châtelet | 2 |\n| Alan Turing | 1 |',
  ],
  [
    'an e-mail’s recipients',
    'Ada Lovelace <a@school.example>; Émilie du Châtelet <e@school.example>; Alan Turing <t@school.example>',
  ],
  ['private notes', 'Ada Lovelace\tneeds a reader\nÉmilie du Châtelet\tFree Meals\nAlan Turing\tAsthma'],
  ['user names', 'Ada\tLovelace\talove\nÉmilie\tdu Châtelet\tedu\nAlan\tTuring\tatur'],
  ['Spanish', 'Nº;Apellidos;Nombre\n1;Lovelace;Ada\n2;du Châtelet;Émilie\n3;Turing;Alan'],
  ['Spanish in one column', 'Apellidos y nombre\tGrupo\nLovelace, Ada\tA\ndu Châtelet, Émilie\tA\nTuring, Alan\tB'],
  ['French', 'Classe\tNOM\tPRÉNOM\n5e\tLovelace\tAda\n5e\tdu Châtelet\tÉmilie\n5e\tTuring\tAlan'],
  ['German', 'sep=;\nVorname;Name;Kürzel\nAda;Lovelace;LovA\nÉmilie;du Châtelet;ChaE\nAlan;Turing;TurA'],
  ['Arabic', 'م,اسم العائلة,الاسم الأول\n1,Lovelace,Ada\n2,du Châtelet,Émilie\n3,Turing,Alan'],
  ['Arabic in one column', 'اسم الطالبة\tالصف\nAda Lovelace\t7\nÉmilie du Châtelet\t7\nAlan Turing\t7'],
  ['the surname first, with no comma', 'Nom Prénom\nLovelace Ada\ndu Châtelet Émilie\nTuring Alan'],
  [
    'rows of marks, and a test account',
    'Student,Quiz\nPoints possible,9\nAda Lovelace,1\nÉmilie du Châtelet,2\nAlan Turing,3\nTest Student,\nAverage,2',
  ],
  ['staff', 'role,givenName,familyName\nTeacher,Carl,Gauss\n,Ada,Lovelace\n,Émilie,du Châtelet\n,Alan,Turing'],
  [
    'a second table',
    'Topic\tDice\nName\tIn\tOut\nAda Lovelace\t1\t2\nÉmilie du Châtelet\t1\t2\nAlan Turing\t1\t2\nChat\nName\tSaid\nAda Lovelace\tHi',
  ],
  ['all on one line', 'Ada Lovelace, Émilie du Châtelet, Alan Turing'],
])('reads %s', (_form, text) => {
  expect(namesIn(text)).toEqual(THREE);
});

test.each([
  ['Ada\nAda\n祖冲之\nஇராமானுசன்\n<b>\n"Ada" King', ['Ada', 'Ada', '祖冲之', 'இராமானுசன்', '<b>', '"Ada" King']],
  ['Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['Ada\tL\nAlan\tT', ['Ada L', 'Alan T']],
  ['Alpha\tBeta\nGamma\tLast\nDelta\tChild', ['Alpha Beta', 'Gamma Last', 'Delta Child']],
  ['Jacob\tBernoulli\nJohann\tBernoulli', ['Jacob Bernoulli', 'Johann Bernoulli']],
  ['Amy, Ben, Cal', ['Amy', 'Ben', 'Cal']],
  ['Alpha Page\nPage\nBeta Date', ['Alpha Page', 'Page', 'Beta Date']],
  ['ID,Surname,Forename', []],
  ['', []],
])('keeps %j as it is', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test.each([
  ['Alpha Oak\nBeta Elm', false],
  ['Amy, Ben, Cal', false],
  ['Surname\tForename\tNotes\nOak\tAlpha\tAsthma', false],
  ['1\tAlpha Oak\t7A\n2\tBeta Elm\t7A', false],
  ['Alpha\tAsthma\nBeta\tDyslexia', true],
  ['Alpha Oak\tGamma Ash\nBeta Elm\tDelta Fir', true],
  ['First\tLast\tFirst\tLast\nAlpha\tOak\tBeta\tElm', true],
  ['Alpha Oak (free meals)\nBeta Elm', true],
  ['Name\nAlpha Oak - asthma', true],
  ['Surname Forename\nOak Alpha Beta', true],
  ['Alpha Oak has asthma\nBeta Elm', true],
  ['Name\tSet\nAlpha Oak, asthma\t1', true],
  ['Name;Vorn.\nOak;Alpha', true],
  ['Surname\tKnown as\nvan Oak\tAlpha', true],
  ['Name\tHouse\nAlpha van Oak\tRed', false],
])('whether it asks about %j is %s', (text, unsure) => {
  expect(asks(text)).toBe(unsure);
});

test('takes a reference as it is written, but no row number for one', () => {
  expect(pupilsIn('No.,Name,Admission No.\n1,Alpha,00417\n2,Beta,')).toMatchObject([
    { name: 'Alpha', reference: '00417' },
    { name: 'Beta', reference: null },
  ]);
});

test('keeps corrections and ticks through a swap, and a new line above them', () => {
  const text = 'Oak\tAlpha\nElm\tBta\nAsh\tGamma';
  const [, beta, gamma] = buildRows(parseSheet(text));
  const choices = {
    uses: swapNameOrder(parseSheet(text).uses),
    corrections: { [beta!.key]: 'Beta Elm' },
    ticks: { [gamma!.tick]: false },
  };
  expect(namesIn(`Fir\tDelta\n${text}`, choices)).toEqual(['Delta Fir', 'Alpha Oak', 'Beta Elm']);
});

test('adds a name that the class has only when told to, and then only once', () => {
  const sam = { name: 'sam', reference: '1' };
  expect(namesIn('Sam\nThư', {}, [sam, { name: 'Thy', reference: null }])).toEqual(['Thư']);
  expect(pupilsIn('Name,ID\nSam,1\nSam,2', {}, [sam])).toMatchObject([{ reference: '2' }]);
  const ticks = { [buildRows(parseSheet('Sam'), {}, [sam])[0]!.tick]: true };
  expect(namesIn('Sam', { ticks }, [sam])).toEqual(['Sam']);
  expect(namesIn('Sam', { ticks }, [sam, { ...sam }])).toEqual([]);
});

test('says what there is too much of', () => {
  expect(namesIn(`${'Ж'.repeat(40)}\n`.repeat(1000))).toHaveLength(1000);
  expect(parseSheet('A'.repeat(LIST_LIMITS.characters + 1))).toMatchObject({ over: 'characters', table: [] });
  expect(parseSheet('A\n'.repeat(LIST_LIMITS.rows + 1))).toMatchObject({ over: 'rows', table: [] });
  expect(parseSheet('.\r|'.repeat(166_333))).toMatchObject({ over: 'rows', table: [] });
  expect(parseSheet('A\t'.repeat(LIST_LIMITS.columns + 1)).over).toBe('columns');
});

// A pattern that went back over its text would take minutes on these.
test.each([' ', '"', '(last', '<', '1'])('gets to the end of the longest run of %j', (run) => {
  expect(buildRows(parseSheet(`A${run.repeat(LIST_LIMITS.characters / run.length - 1)}`))).toHaveLength(1);
});
