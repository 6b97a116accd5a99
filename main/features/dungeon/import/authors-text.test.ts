import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keyLabels } from '../../../../shared/dungeon/authoring/print/sheet.ts';
import { layoutOf } from '../../../../shared/dungeon/model/scenario/layout.ts';
import { imported, importing } from './testing/importing.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`testing/fixtures/${name}.json`, import.meta.url), 'utf8'));
const printedKey = (scenario) =>
  [...keyLabels(layoutOf(scenario))].map(([{ spec }, label]) => [label, spec.name.en, spec.notes?.en]);
const note = (ref, text, x, y) => ({ ref, text, pos: { x, y } });

test('donjon’s history, room numbers and corridor features are kept', async () => {
  const file = fixture('history');
  file.cells[2][8] = 4;
  const scenario = await imported({ ...file, details: { ...file.details, floor: 'Sand', special: null } });
  expect([scenario.story.intro, scenario.notes]).toEqual([{ en: 'Monks dug it.' }, { en: 'Floor: Sand' }]);
  expect(printedKey(scenario)).toEqual([
    ['1', 'Room 1', 'A bench.'],
    ['A', 'Corridor 1', 'A draught blows here.'],
  ]);
});

test('Watabou’s notes keep their numbers, on the printed map too', async () => {
  expect(printedKey(await imported(fixture('note-numbers')))).toEqual([
    ['1', 'Room 1', 'A cask.'],
    ['2', 'Room 2', 'A bench.'],
  ]);
});

test('stocking keeps the author’s story and notes', async () => {
  const scenario = await imported(
    { ...fixture('note-numbers'), notes: [note('1', 'A cask.', 6, 3), note('2', 'Far.', 99, 0)] },
    { stock: { seed: 1, level: 1 }, double: true },
  );
  expect(scenario.monsters).not.toEqual([]);
  expect([scenario.story.intro.en, scenario.notes.en]).toEqual(['Damp.', '2. Far.']);
  expect(printedKey(scenario)[0]).toEqual(['1', 'Room 1', 'A cask.']);
});

test('a second note in a room, and one in the rock, carry their own numbers', async () => {
  const notes = [note('1', 'A cask.', 6, 3), note('2', 'A rat.', 6, 3), note('3', 'A bone.', 6, 0)];
  const scenario = await imported({ ...fixture('note-numbers'), notes });
  expect([printedKey(scenario)[0][2], scenario.notes.en]).toEqual(['A cask.\n2. A rat.', '3. A bone.']);
});

test('text that is too long is cut with a warning', async () => {
  expect((await importing({ ...fixture('note-numbers'), story: 'a'.repeat(4001) })).codes).toContain(
    'textCut',
  );
});

test('titles in other alphabets have ids of their own, and the same title always has the same', async () => {
  const titles = ['Склеп', 'Башня', 'Κρύπτη', '地下室', 'Склеп 2', 'Башня 2', 'Łódź', 'Ódź'];
  const idOf = async (title) => (await imported({ ...fixture('note-numbers'), title })).id;
  const ids = await Promise.all(titles.map(idOf));
  expect(new Set(ids).size).toBe(titles.length);
  expect(await idOf('Κρύπτη'.normalize('NFD'))).toBe(ids[2]);
});
