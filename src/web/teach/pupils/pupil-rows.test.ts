import { expect, test } from '@jest/globals';
import { listQuestions, buildRows, parseSheet, listRowsToAdd, type Choices, type Pupil } from './class-list.js';
import { restoreList, toSavedPupil } from './saved-list.js';

function read(text: string, choices: Choices & { oneEach?: boolean } = {}, members: Pupil[] = []) {
  const sheet = parseSheet(text, choices.oneEach);
  const rows = buildRows(sheet, choices, members);
  const open = listQuestions(sheet, rows, choices).filter(({ confirmed }) => !confirmed);
  const asked = Object.fromEntries(open.map(({ kind, rows }) => [kind, rows.map(({ name }) => name)]));
  return { rows, added: listRowsToAdd(rows).map(({ name }) => name), asked };
}

test.each(['Christian', 'Given', 'Christian Last', 'Given Child', 'Child', 'Last', 'Nia'])(
  'a pupil called %s is kept anywhere in a list, with everyone else',
  (name) => {
    for (const place of [0, 1, 3]) {
      const names = ['Olga', 'Piet', 'Rana'];
      names.splice(place, 0, name);
      for (const separator of ['\n', ', ', '; ']) expect(read(names.join(separator)).added).toEqual(names);
      expect(read(['Name', ...names].join('\n')).added).toEqual(names);
      expect(read(names.map((first) => `${first}\tOak`).join('\n')).added).toEqual(
        names.map((first) => `${first} Oak`),
      );
    }
  },
);

test.each([
  ['Christian\nOlga', ['Christian', 'Olga']],
  ['First\tLast\nChristian\tOak', ['Christian Oak']],
  ['Surname\tChristian\nOak\tOlga', ['Olga Oak']],
  ['name,foreName,longName\nOakOlg,Olga,Oak', ['Olga Oak']],
  ['Nombre;Apellido 1;Apellido 2\nOlga;Haya;Sauce\nPiet;Haya;', ['Olga Haya Sauce', 'Piet Haya']],
  ['Apellido paterno\tApellido materno\tNombre\nHaya\tSauce\tOlga', ['Olga Haya Sauce']],
  ['Oak School\nName\tSet\nOlga Oak\t1\nTotal\t1', ['Olga Oak']],
  ['Name\tIn\nOlga Oak\t9\n2. Chat\nName\tSaid\nOlga Oak\tHi', ['Olga Oak']],
])('reads %j with no question', (text, added) => {
  const result = read(text);
  expect([result.added, result.asked]).toEqual([added, {}]);
});

test.each([
  ['above a late heading', 'Olga\nPiet\nName\nRana', ['Olga', 'Piet']],
  ['above a wider table', 'Olga Oak\nPiet Elm\nName\tSet\nRana Ash\t1', ['Olga Oak', 'Piet Elm']],
  ['in a second table', 'Name\tSet\nOlga Oak\t1\nPiet Elm\nName\tForm\nRana Ash\t2', ['Piet Elm', 'Rana Ash']],
  ['named like a title or a total', 'Olga Register\nPiet Elm\nMean', ['Olga Register', 'Mean']],
  ['with a form after the surname Page', 'Piet Elm\nOlga Page 7B', ['Olga Page 7B']],
  ['whose name is in another column', 'Name\tSet\nOlga Oak\t1\n\tPiet Elm', ['']],
])('asks before it leaves out a pupil %s', (_where, text, names) => {
  expect(read(text).asked.missed).toEqual(names);
});

test('keeps, but asks about, a doubtful row among the pupils', () => {
  expect(read('Olga\nMean\nPiet')).toMatchObject({ added: ['Olga', 'Mean', 'Piet'], asked: { names: [] } });
});

test('does not take the first pupil’s role for a heading', () => {
  const { added } = read('Olga\tOak\tStudent\nPiet\tElm\tMonitor\nRana\tAsh\tStudent');
  expect(added).toEqual(['Olga Oak', 'Piet Elm', 'Rana Ash']);
});

test('asks about a name like a member’s, and again when another row becomes one', () => {
  const text = 'Zoe Frene\nElm Piet\nRana Ash';
  const members = [{ name: 'Zoë Frêne', reference: null }];
  const { rows, ...first } = read(text, {}, members);
  expect(first).toEqual({ added: ['Elm Piet', 'Rana Ash'], asked: { missed: ['Zoe Frene'] } });
  expect(read(text, { ticks: { [rows[0]!.tick]: true } }, members).added).toHaveLength(3);
  const confirmed = { missed: [rows[0]!.key] };
  expect(read(text, { confirmed }, members).asked).toEqual({});
  const more = [...members, { name: 'Piet Elm', reference: null }];
  expect(read(text, { confirmed }, more).asked).toEqual({ missed: ['Zoe Frene', 'Elm Piet'] });
});

test('asks about a pupil who is in the list twice, unless the references differ', () => {
  expect(read('Zoë Frêne\nPiet Elm\nZoe Frene').asked).toEqual({ repeated: ['Zoe Frene'] });
  expect(read('Name,ID\nSam,1\nSam,2').asked).toEqual({});
});

test('a saved list comes back as exactly its pupils, whatever their names hold', () => {
  const pupils = ['Name', 'Oak, Olga', '"Piet', 'Elm"', '1. A;B|C', ',', 'Total'].map((name, at) => ({
    name,
    reference: at % 2 ? `0${at},x` : null,
    similarCount: 0,
  }));
  for (const saved of [pupils, pupils.map((pupil) => ({ ...pupil, reference: null }))]) {
    const draft = restoreList(saved);
    expect(listRowsToAdd(read(draft.text, draft).rows).map(toSavedPupil)).toEqual(saved);
  }
});
