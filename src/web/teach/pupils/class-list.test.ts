import { expect, test } from '@jest/globals';
import { readClassList } from './class-list.js';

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
  ['two lists side by side', '1. Ada Lovelace\t3. Alan Turing\n2. Émilie du Châtelet'],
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
  ['two lists with headings', 'First\tLast\tFirst\tLast\nAda\tLovelace\tAlan\tTuring\nÉmilie\tdu Châtelet'],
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
  ['all on one line', 'Ada Lovelace, Émilie du Châtelet, Alan Turing'],
])('reads %s', (_form, text) => {
  expect(readClassList(text).names).toEqual(THREE);
});

test.each([
  ['Ada\nAda\n祖冲之\nஇராமானுசன்\n<b>\n"Ada" King', ['Ada', 'Ada', '祖冲之', 'இராமானுசன்', '<b>', '"Ada" King']],
  ['Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['Ada\tL\nAlan\tT', ['Ada L', 'Alan T']],
  ['Alpha\tBeta\nGamma\tLast\nDelta\tChild', ['Alpha Beta', 'Gamma Last', 'Delta Child']],
  ['Jacob\tBernoulli\nJohann\tBernoulli', ['Jacob Bernoulli', 'Johann Bernoulli']],
  ['', []],
])('keeps %j as it is', (text, names) => {
  expect(readClassList(text).names).toEqual(names);
});

test('says which lines it left out', () => {
  expect(readClassList('Year 7\n\nName\nAda').skipped).toEqual(['Year 7', 'Name']);
  expect(readClassList('Name\tSet\nAda\t1\n\tAlan').skipped).toEqual(['Name Set', 'Alan']);
});

test('can be told that it took surnames for first names', () => {
  expect(readClassList('Lovelace\tAda\nTuring\tAlan', true).names).toEqual(['Ada Lovelace', 'Alan Turing']);
});
