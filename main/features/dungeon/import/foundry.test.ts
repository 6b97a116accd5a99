import { describe, expect, test } from 'vitest';
import { convertMap } from '../../../../shared/dungeon/authoring/import/convert.ts';
import { NO_CORRECTIONS } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import { summarise } from '../../../../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { describeProblem } from '../../../../shared/files/problem.ts';
import { cellAt } from '../../../../shared/grid/cell.ts';
import { sceneOver } from './map-picture.ts';
import { openFile } from './open-file.ts';
import {
  MANOR,
  MANOR_FLOOR,
  packOf,
  sceneV7,
  sceneV10,
  twoScenes,
  unpaddedScene,
  type Wall,
} from './testing/foundry-scenes.ts';
import { bytesOf, imported, importing } from './testing/importing.ts';
import { picture } from './testing/maps.ts';

const scenesOf = async (file) => (await openFile('x', bytesOf(file), corePack, [])).source.scenes;
const scenarioOf = (source) => convertMap(source, 'x', NO_CORRECTIONS, corePack).scenario;
const withMiddleDoor = (fields: object): Wall[] => MANOR.with(10, [4, 2, 4, 3, fields]);
const doorAt = ({ doors }, x: number, y: number) => doors.find(({ from }) => from[0] === x && from[1] === y);

test.each([
  ['version 0.7', sceneV7()],
  ['version 9', sceneV10({ grid: 100 })],
  ['version 10', sceneV10()],
  ['version 14', sceneV10({ background: undefined, shiftX: 0, shiftY: 0, levels: [{}] })],
  ['Dungeon Alchemist', unpaddedScene()],
  ['a scene that leaves its padding and grid unsaid', sceneV10({ padding: undefined, grid: {} })],
  ['a scene with numbers as text', sceneV7({ grid: '100', padding: '0.25', shiftX: null })],
  ['a pack with Windows line ends', twoScenes().replaceAll('\n', '\r\n')],
])('%s keeps its floor, its secret door and its lock', async (_, file) => {
  const scenario = await imported(file);
  expect(summarise(scenario).floorCells).toBe(MANOR_FLOOR);
  expect(scenario.doors).toHaveLength(3);
  expect(doorAt(scenario, 4, 2)).toEqual({ from: [4, 2], to: [4, 3], kind: 'door', open: false });
  expect(doorAt(scenario, 7, 2)).toMatchObject({ to: [7, 3], kind: 'secret' });
  expect(doorAt(scenario, 2, 4)).toMatchObject({ to: [3, 4], kind: 'door', key: scenario.keys[0].id });
});

test.each([
  [
    { door: 1, ds: 1 },
    { kind: 'door', open: true },
  ],
  [{ door: 1, sight: 0 }, { kind: 'portcullis' }],
  [
    { door: 2, ds: 1 },
    { kind: 'secret', open: false },
  ],
  [
    { door: 2, ds: 2 },
    { kind: 'secret', key: 'lair' },
  ],
])('the door %j is read as %j', async (fields, door) => {
  expect(doorAt(await imported(sceneV10({}, withMiddleDoor(fields))), 4, 2)).toMatchObject(door);
});

test.each([
  [
    [2, 2],
    [1, 6, 1, 3],
  ],
  [
    [2, 6],
    [1, 3, 4, 6],
  ],
])(
  'from a start at %j, the key lies before any lock or secret',
  async (start, [left, right, top, bottom]) => {
    const [{ at }] = (await imported(sceneV10(), { start: cellAt(start[0], start[1]) })).treasure;
    expect([at[0] >= left, at[0] <= right, at[1] >= top, at[1] <= bottom]).toEqual([true, true, true, true]);
  },
);

test.each([{ double: true }, { stock: { seed: 1, level: 1 } }])(
  '%j keeps the lock and its key',
  async (asked) => {
    const { doors, treasure } = await imported(sceneV10(), asked);
    expect(doors.filter(({ key }) => key).length).toBeGreaterThan(0);
    expect(doors.filter(({ kind }) => kind === 'secret')).toHaveLength(1);
    expect(treasure.filter(({ kind }) => kind === 'key')).toHaveLength(1);
  },
);

test.each([
  ['clearWalls', [8, 1, 8, 2, { sight: 0 }]],
  ['passableWalls', [8, 1, 8, 4, { move: 0 }]],
  ['wallsOffPicture', [-3, -3, -2, -3]],
  ['guardedDoorsLost', [11, 7, 12, 7, { door: 2 }]],
] as [string, Wall][])('what cannot be kept is told: %s', async (code, wall) => {
  const { codes, scenario } = await importing(sceneV10({}, [...MANOR, wall]));
  expect([codes.includes(code), summarise(scenario).floorCells]).toEqual([true, MANOR_FLOOR]);
  expect((await importing(sceneV10())).codes).not.toContain(code);
});

test('a pin’s label goes to the overlord’s notes', async () => {
  const { tiles, floor } = await imported(sceneV10({ notes: [{ x: 1250, y: 550, text: 'The heir' }] }));
  expect(JSON.stringify(tiles[floor[2][8]].notes)).toContain('The heir');
});

describe('the picture', () => {
  async function over(file, bytes) {
    const warnings = [];
    const source = await sceneOver(await scenesOf(file), bytes, warnings);
    return {
      ...source.picture,
      scenario: scenarioOf(source),
      codes: warnings.map(({ cause }) => cause.code),
    };
  }

  test('is named until it is chosen', async () => {
    const { problems } = await importing(sceneV7());
    expect(problems.map(({ cause }) => cause.text.en).join()).toContain('“Old manor.webp”');
  });

  test.each([sceneV7({ shiftX: -30, shiftY: 10 }), sceneV10({ background: { offsetX: -30, offsetY: 10 } })])(
    'moves by the offset, at its own scale, and the walls stay',
    async (file) => {
      const { scenario, bytes } = await over(file, picture(40));
      expect(bytes).toEqual(picture(40));
      expect(scenario.background).toMatchObject({
        cellPixels: 40,
        origin: [expect.closeTo(-12), expect.closeTo(4)],
      });
      expect(doorAt(scenario, 7, 2).kind).toBe('secret');
    },
  );

  test('is refused if it is only a thumbnail', async () => {
    await expect(over(sceneV10(), picture(3))).rejects.toThrow('at least 52 by 36 pixels');
  });

  test('of another shape is stretched, with a warning', async () => {
    const stretched = await over(sceneV10(), picture(40, [200, 0]));
    expect(stretched).toMatchObject({ width: 520, height: 360, codes: ['pictureStretched'] });
  });
});

describe('a pack', () => {
  test('follows its later lines, and opens on the first scene with walls', async () => {
    const scenes = await scenesOf(
      packOf(
        sceneV10({ _id: 'a', name: 'Title', walls: [] }),
        sceneV7({ _id: 'b', name: 'Gone' }),
        sceneV7({ _id: 'c', name: 'Before' }),
        { _id: 'b', $$deleted: true },
        sceneV10({ _id: 'c', name: 'After' }),
      ),
    );
    expect(scenes).toMatchObject({ names: ['Title', 'After'], index: 1 });
  });

  test('is not spoilt by one damaged scene', async () => {
    const scenes = await scenesOf(packOf(sceneV10({ width: 'wide' }), sceneV10()));
    expect([0, 1].map((index) => scenarioOf(scenes.read(index, null)) !== null)).toEqual([false, true]);
  });

  test('that is cut off names the line', async () => {
    expect((await importing(twoScenes().slice(0, -40))).problems).toMatchObject([{ position: { line: 2 } }]);
  });
});

test('stacked storeys are read one at a time', async () => {
  const upstairs = { door: 2, flags: { 'wall-height': { bottom: 10, top: 19 } } };
  const sceneLevels = [
    ['10', '19', 'Attic'],
    ['0', '9', 'Hall'],
  ];
  const scenes = await scenesOf(
    sceneV10({ flags: { levels: { sceneLevels } } }, MANOR.with(11, [7, 2, 7, 3, upstairs])),
  );
  expect(scenes.names).toEqual(['Manor (Hall)', 'Manor (Attic)']);
  expect([0, 1].map((index) => summarise(scenarioOf(scenes.read(index, null))).secretDoors)).toEqual([0, 1]);
});

test.each([
  [/walls\[0\]\.c/, sceneV10({ walls: [{ c: [1, 2, 3] }] })],
  [/“wals”/, sceneV10({ walls: undefined, wals: [] })],
  [/squares/, sceneV10({ width: 1e9 })],
  [/none of them is a scene/, packOf({ name: 'Sword' }, { name: 'Axe' })],
  [/5,000 lines/, '{}\n'.repeat(5002)],
])('a bad file is refused: %s', async (said, file) => {
  const { scenario, problems } = await importing(file);
  expect(scenario).toBeNull();
  expect(describeProblem(problems[0], 'en')).toMatch(said);
});
