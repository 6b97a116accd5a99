import { afterEach, expect, test, vi } from 'vitest';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { scenarioSchema } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { SAMPLE } from '../../../../shared/dungeon/model/scenario/testing/sample.ts';
import { FONT_NAMES, printable, suitsTitleFont } from '../../../pictures/fonts.ts';
import { imported } from '../import/testing/importing.ts';
import { Paper } from './booklet/paper.ts';
import { exportBundle } from './export.ts';

afterEach(() => vi.restoreAllMocks());

/** Each piece of text that goes on the paper, and the warnings. */
async function printing(fields, format = 'booklet') {
  const write = vi.spyOn(Paper.prototype, 'write');
  const warnings = [];
  const bundle = {
    campaign: null,
    scenarios: [scenarioSchema.parse({ ...SAMPLE, ...fields })],
    pictures: new Map(),
  };
  await exportBundle(bundle, format, { pack: corePack, language: 'en', warnings });
  return {
    lines: write.mock.calls.map(([words]) => words),
    said: warnings.map(({ cause }) => cause.text.en),
  };
}

test.each(['Łódź: Żelazna Świątynia', 'Ґанок і склеп', 'Ἡ κρύπτη', 'Hầm mộ'])(
  '%s is printed as it is',
  (words) => {
    expect(printable(words.normalize('NFD'))).toBe(words);
  },
);

test('every letter that is let through has a glyph in the font that prints it', async () => {
  const { pdf } = await Paper.open('', '', 'en', new Set());
  const letters = Array.from({ length: 0x2300 - 32 }, (_, index) =>
    printable(String.fromCodePoint(32 + index)),
  );
  for (const name of FONT_NAMES) {
    const { font } = pdf.font(name)._font;
    const used = [...new Set(letters.join(''))].filter(
      (letter) => name !== 'title' || suitsTitleFont(letter),
    );
    expect(used.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([]);
  }
});

test.each(['booklet', 'heroesMap'])(
  'a %s warns of the letters that it cannot print, and of no others',
  async (format) => {
    const { said } = await printing({ title: { en: 'Łódź Склеп 龍' } }, format);
    expect(said).toEqual([expect.stringMatching(/: 龍$/)]);
  },
);

test('the booklet counts the monsters of ambushes and events, for each size of party', async () => {
  const spawn = { kind: 'spawn', monster: 'skeleton', at: [5, 1] };
  const { lines } = await printing({
    monsters: [],
    traps: [{ kind: 'ambush', monster: 'skeleton', at: [5, 1] }],
    triggers: [
      JSON.parse(`{ "when": "gameStarted", "then": ${JSON.stringify([spawn, { ...spawn, minHeroes: 3 }])} }`),
      JSON.parse(
        `{ "when": "heroFell", "if": [{ "kind": "heroes", "atLeast": 4 }], "then": [${JSON.stringify(spawn)}] }`,
      ),
    ],
  });
  const row = lines.indexOf('Skeleton');
  expect(lines.slice(row, row + 4)).toEqual(['Skeleton', '2', '3', '4']);
});

test('a map of 115 × 149 squares follows in parts, for the heroes too', async () => {
  const rects = [
    { x: 0, y: 0, w: 115, h: 1 },
    { x: 0, y: 0, w: 1, h: 149 },
  ];
  const scenario = await imported({ rects });
  const { lines } = await printing({ monsters: [], ...scenario });
  // Three parts across and three down, of which the top row and the left column hold floor.
  for (const title of ['The overlord’s map', 'The heroes’ map'])
    expect(lines.filter((line) => line.startsWith(`${title}, part`))).toEqual(
      [1, 2, 3, 4, 5].map((part) => `${title}, part ${part} of 5`),
    );
});
