import { expect, test } from 'vitest';
import { fits, labelRows, readLabelFile } from './label-rows.ts';

const english = { 'a.hi': 'Hi {name}', 'a.rooms': '{count} rooms', 'a.rooms_one': '1 room' };
const language = { id: 1, name: '', rtl: false, english: {}, built_in: {}, own: {} };

test('a language gets a row for each of its own plural forms', () => {
  const rows = labelRows(english, { ...language, code: 'pl', own: { 'a.hi': 'Cześć {name}' } });
  expect(rows.filter((row) => row.isUntranslated).map(({ key, counts }) => [key, counts])).toEqual([
    ['a.rooms', undefined],
    ['a.rooms_many', [0, 5, 6]],
    ['a.rooms_one', [1]],
    ['a.rooms_few', [2, 3, 4]],
  ]);
  expect(rows.filter((row) => fits(row, 'pokoje')).map(({ key }) => key)).toEqual([
    'a.rooms_many',
    'a.rooms_one',
    'a.rooms_few',
  ]);
});

test('a file changes only what it translates differently, and names what it cannot use', () => {
  const rows = labelRows(english, { ...language, code: 'es', built_in: { 'a.hi': 'Hola {name}' } });
  const file = {
    'a.hi': 'Hola {name}',
    'a.rooms': '',
    'a.rooms_one': 'Uno',
    'a.rooms_many': 5,
    b: 'x',
  };
  expect(readLabelFile(JSON.stringify(file), rows)).toEqual({
    changes: { 'a.rooms_one': 'Uno' },
    skipped: ['a.rooms_many', 'b'],
  });
  expect(['[]', 'null', 'key,text'].map((text) => readLabelFile(text, rows))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
