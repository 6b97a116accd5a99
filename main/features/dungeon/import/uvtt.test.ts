import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseUvtt } from '../../../../shared/dungeon/authoring/import/uvtt-file.ts';
import { summarise } from '../../../../shared/dungeon/authoring/scenario/summary.ts';
import { bytesOf, imported, importing } from './testing/importing.ts';
import { line, picture, uvtt } from './testing/maps.ts';

const door = (...ends: number[]) => ({ bounds: line(...ends), closed: true });
const box = (left, top, right, bottom) => line(left, top, right, top, right, bottom, left, bottom, left, top);
const mapOf = (width: number, height: number, walls, portals = []) => ({
  resolution: { map_size: { x: width, y: height } },
  line_of_sight: walls,
  portals,
});
const squares = async (file, corrections = {}) => summarise(await imported(file, corrections)).floorCells;

/** Two rooms of 5 × 6, and a door between them. */
const cellar = (...more) =>
  mapOf(12, 8, [box(1, 1, 11, 7), line(6, 1, 6, 3), line(6, 4, 6, 7), ...more], [door(6, 3, 6, 4)]);

describe('a gap in a wall', () => {
  /** 14 × 8 squares, whose west wall is missing between two heights. */
  const hall = (from: number, to: number) =>
    mapOf(
      20,
      14,
      [line(3, from, 3, 3, 17, 3, 17, 11, 3, 11, 3, to), line(13, 3, 13, 6), line(13, 7, 13, 11)],
      [door(13, 6, 13, 7)],
    );

  test.each([
    [6, 7],
    [5.2, 8.9],
    [3, 5],
    [3, 11],
  ])('from %d to %d keeps the room behind it, says so, and is the way in', async (from, to) => {
    const { scenario, codes } = await importing(hall(from, to));
    expect(summarise(scenario).floorCells).toBe(112);
    expect(codes).toContain('gaps');
    expect(scenario.start[0][0]).toBe(3);
  });

  test('is closed where a wall stops short of another', async () => {
    expect(await squares(mapOf(20, 14, [line(1, 3, 17, 3, 17, 11, 5, 11, 5, 5)]))).toBe(12 * 8);
  });

  test('between two buttresses makes no room', async () => {
    const file = mapOf(20, 14, [box(3, 3, 17, 10), line(6, 10, 6, 12), line(11, 10, 11, 12)]);
    expect(await squares(file)).toBe(14 * 7);
  });

  test('in each of two huts keeps the ground between them', async () => {
    const hut = (x) => line(x, 4, x, 2, x + 5, 2, x + 5, 8, x, 8, x, 5);
    expect(await squares(mapOf(20, 10, [hut(2), hut(12)]))).toBe(200);
  });

  test('that is too wide to close is told by the door that it leaves outside', async () => {
    const file = mapOf(
      40,
      20,
      [box(2, 2, 14, 14), line(30, 2, 30, 8), line(30, 9, 30, 16)],
      [door(30, 8, 30, 9)],
    );
    expect((await importing(file)).codes[0]).toBe('doorsOutside');
  });
});

describe('thin or slanted floor', () => {
  test('a slanted tunnel joins its two caves', async () => {
    const north = line(5.36, 6, 1, 6, 1, 1, 6, 1, 6, 5.36);
    const south = line(10, 9.36, 10, 9, 15, 9, 15, 15, 9, 15, 9, 10, 9.36, 10);
    const { scenario, codes } = await importing(mapOf(16, 16, [[...north, ...south, north[0]]]));
    // 25 and 36, the 3 squares on the diagonal, and one at each of its 4 corners.
    expect(summarise(scenario)).toMatchObject({ floorCells: 68 });
    expect(codes).toContain('thinWays');
    expect(codes).not.toContain('unreachable');
  });

  /** Two rooms of 4 × 4, and a passage of that width along a grid line, so that it covers no square's middle. */
  function passage(width: number, portals = []) {
    const [top, bottom] = [3 - width / 2, 3 + width / 2];
    const north = line(1, 1, 5, 1, 5, top, 9, top, 9, 1, 13, 1);
    const south = line(13, 5, 9, 5, 9, bottom, 5, bottom, 5, 5, 1, 5);
    return mapOf(14, 6, [[...north, ...south, north[0]]], portals);
  }

  test('a passage between the middles of squares becomes one square wide, and keeps its door', async () => {
    expect(summarise(await imported(passage(0.8)))).toMatchObject({ floorCells: 36, doors: 0 });
    const shut = await imported(passage(0.8, [door(7, 2.6, 7, 3.4)]));
    expect(summarise(shut)).toMatchObject({ floorCells: 36, doors: 1 });
  });

  test('a crack is no passage, and a walled-up window stays shut', async () => {
    expect(await squares(passage(0.1))).toBe(16);
    const window = { ...door(7, 2.6, 7, 3.4), closed: false };
    expect(await squares(passage(0.8, [window]), { windows: true })).toBe(16);
  });
});

describe('floor that cannot be reached', () => {
  test.each([false, true])('a block of rock in a room is no loss (doubled: %s)', async (double) => {
    const { scenario, codes, leftOut } = await importing(cellar(box(2, 2, 5, 5)), { double });
    expect(summarise(scenario).floorCells).toBe(double ? 204 : 51);
    expect([codes, leftOut]).toEqual([(await importing(cellar())).codes, []]);
  });

  test.each([
    ['a room with no door', mapOf(12, 8, [box(1, 1, 11, 7), line(7, 1, 7, 7)]), 24],
    ['a sealed house in a field', mapOf(30, 30, [box(9, 9, 15, 15)]), 36],
    ['a cave apart', mapOf(14, 8, [box(1, 1, 7, 7), box(9, 1, 12, 4)]), 9],
  ])('%s is a loss, and is told first', async (_what, file, lost) => {
    const { problems, leftOut } = await importing(file);
    expect(problems[0].cause.text.en).toMatch(`Floor is lost: 1 area (${lost} squares)`);
    expect(leftOut).toHaveLength(lost);
  });
});

describe('a crop through the middle of squares', () => {
  const crop = { map_origin: { x: 0.5, y: 0.25 }, map_size: { x: 13, y: 9 } };

  test('keeps the grid on the walls, and moves the picture', async () => {
    const scenario = await imported({ ...cellar(), resolution: crop, image: picture(40).toString('base64') });
    expect(scenario.doors).toMatchObject([{ from: [6, 3], to: [6, 4] }]);
    expect(scenario.background).toMatchObject({ cellPixels: 40, origin: [-20, -10] });
  });

  test('keeps the grid on the picture if that is where the walls are', async () => {
    expect(await imported(uvtt(crop.map_origin))).toEqual(await imported(uvtt()));
  });
});

describe('loose fields', () => {
  const closedAs = (closed) => ({ ...cellar(), portals: [{ ...door(6, 3, 6, 4), closed }] });

  test.each([[[true]], ['True'], [1], [null]])('closed: %j is a shut door', async (closed) => {
    expect(await imported(closedAs(closed))).toEqual(await imported(cellar()));
  });

  test.each([[[false]], ['false'], [0]])('closed: %j is an open one', async (closed) => {
    expect((await imported(closedAs(closed))).doors).toMatchObject([{ open: true }]);
  });

  test('null for an empty list and numbers as text are read, and nonsense is not', async () => {
    const text = JSON.stringify({ ...cellar(), objects_line_of_sight: null }).replace(/:(\d+)/g, ':"$1"');
    expect(await squares(text)).toBe(60);
    expect((await importing(closedAs('ajar'))).codes).toEqual(['wrongType']);
  });

  test.each(['maps/cellar.jpg', 'C:\\Maps\\cellar.png', 'cellar'])(
    'the picture %s is named, and the walls are kept',
    async (image) => {
      const { scenario, problems } = await importing({ ...cellar(), image });
      expect(summarise(scenario).floorCells).toBe(60);
      expect(problems[0].cause).toMatchObject({
        code: 'pictureElsewhere',
        text: { en: expect.stringContaining(image) },
      });
    },
  );
});

test('the limit of 200,000 counts segments, and not their ends', () => {
  const loose = (count: number) => mapOf(9, 9, new Array(count).fill(line(1, 1, 2, 1)));
  expect(parseUvtt(loose(200_000)).line_of_sight).toHaveLength(200_000);
  expect(() => parseUvtt(loose(200_001))).toThrow('more than 200,000 wall segments');
}, 30_000);

describe('another tool’s own file is refused with its name, and what to export', () => {
  const zipOf = (...paths: string[]) =>
    zipSync(Object.fromEntries(paths.map((path) => [path, bytesOf('x')])));

  test.each([
    [/Dungeon Scrawl.*PNG/, zipOf('map')],
    [/Dungeon Scrawl.*PNG/, { state: { document: { nodes: {} } } }],
    [/MapTool.*PNG/, zipOf('content.xml', 'properties.xml')],
    [/Valkyrie.*PNG/, zipOf('quest.ini', 'tiles.ini')],
    [/LDtk.*\.tmx/, { __header__: { app: 'LDtk' }, jsonVersion: '1.5.3', levels: [] }],
    [/Dungeondraft.*\.dd2vtt/, { header: { creation_build: '1.1' }, world: {} }],
    [/Foundry.*\.json/, 'MANIFEST-000006\n'],
  ])('%s', async (advice, file) => {
    const said = expect.stringMatching(advice);
    expect((await importing(file)).problems).toMatchObject([
      { severity: 'error', cause: { text: { en: said, fr: said } } },
    ]);
  });
});
