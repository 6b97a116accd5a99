import { describe, expect, test } from 'vitest';
import { summarise } from '../../../../shared/dungeon/authoring/scenario/summary.ts';
import { cellAt } from '../../../../shared/grid/cell.ts';
import { northEdge, westEdge } from '../../../../shared/grid/edge.ts';
import { floorShape, imported, importing } from './testing/importing.ts';
import * as maps from './testing/maps.ts';

const { CRYPT, CRYPT_FLOOR, COMPRESSIONS, line } = maps;
const SHAPE = floorShape(CRYPT, '#');

describe.each([
  ['Watabou', maps.watabou()],
  ['donjon JSON', maps.donjon()],
  ['donjon TSV', maps.donjonTsv()],
  ['Tiled JSON', maps.tiledJson()],
  ...COMPRESSIONS.map((kind) => [`Tiled JSON, base64 ${kind}`, maps.tiledJson(kind)]),
  ...['csv', 'xml', ...COMPRESSIONS].map((kind) => [
    `TMX with flipped tiles, ${kind || 'base64'}`,
    maps.tmx(kind),
  ]),
])('%s', (_name, file) => {
  test('gives the crypt: its floor, four tiles, its doors and its way in', async () => {
    const scenario = await imported(file);
    const [x, y] = scenario.start[0];
    expect(floorShape(scenario.floor)).toEqual(SHAPE);
    expect(summarise(scenario)).toMatchObject({ floorCells: CRYPT_FLOOR, tiles: 4 });
    expect(scenario.doors.map(({ kind }) => kind).sort()).toEqual(['door', 'portcullis', 'secret']);
    // From the way in, the secret door is flush with the first room's south wall.
    expect(scenario.doors.find(({ kind }) => kind === 'secret')).toMatchObject({
      from: [x + 1, y + 2],
      to: [x + 2, y + 2],
    });
    expect(scenario.objectives[0].goal).toEqual({ kind: 'reach', tile: scenario.floor[y][x + 9] });
  });
});

describe('Watabou', () => {
  test('keeps the title, and gives the notes to the overlord alone', async () => {
    const scenario = await imported(maps.watabou());
    expect(scenario).toMatchObject({ id: 'imported-crypte-de-l-ete', title: { en: 'Crypte de l’été' } });
    expect(scenario.tiles[scenario.floor[5][1]]).toEqual(
      expect.objectContaining({ notes: { en: 'A coin under a slab.' } }),
    );
    expect(JSON.stringify([scenario.summary, scenario.story])).not.toContain('coin');
  });

  test('fords water that would bar the way, and leaves the rest', async () => {
    const { scenario, codes } = await importing({
      ...maps.watabou(),
      water: [
        { x: 5, y: 0 },
        { x: 10, y: 1 },
      ],
    });
    expect([scenario.terrain[1][5], scenario.terrain[2][10]]).toEqual(['%', '~']);
    expect(codes).toContain('fords');
  });

  test('rounds off a rotunda', async () => {
    const scenario = await imported({ rects: [{ x: 0, y: 0, w: 5, h: 5, rotunda: true }] });
    expect(floorShape(scenario.floor)).toEqual(['#...#', '.....', '.....', '.....', '#...#']);
  });

  test('links a room that stands apart by stairs, unless told to drop it', async () => {
    const file = maps.watabou();
    file.rects.push({ x: 20, y: 0, w: 3, h: 3 });
    expect((await imported(file)).stairs).toHaveLength(1);
    expect(await importing(file, { stairs: false })).toMatchObject({
      codes: ['unreachable'],
      leftOut: { length: 9 },
    });
  });
});

test('a corridor between two secret doors is a secret passage', async () => {
  const { tiles, floor } = await imported(maps.donjonTsv().replace('DR', 'DSR').replace('DPL', 'DSL'));
  expect(Object.keys(tiles).filter((key) => tiles[key].secret)).toEqual([floor[2][6]]);
});

test('donjon: the way in is moved by the bleed', async () => {
  const cells = maps.donjon().cells.map((row) => row.map((bits) => bits & ~0x800000));
  const scenario = await imported({ cells, settings: { bleed: 1 }, egress: [{ col: 10, row: 1 }] });
  expect(scenario.start[0]).toEqual([11, 2]);
});

describe('Universal VTT', () => {
  test('a cropped map has its walls where its picture does, and none from outside', async () => {
    const cropped = maps.uvtt({ x: 20, y: 30 });
    cropped.line_of_sight.push(line(0, 0, 9, 0, 9, 9, 0, 9, 0, 0), line(-5, 33, 10, 33));
    cropped.portals.push(
      { bounds: line(4, 2, 4, 3), closed: true },
      { bounds: line(60, 31, 60, 32), closed: true },
    );
    const scenario = await imported(cropped);
    expect(scenario).toEqual(await imported(maps.uvtt()));
    expect(scenario.floor.map((row) => row.replace(/[^.]/g, 'x'))).toEqual(
      CRYPT.map((row) => row.replace(/[^#]/g, 'x').replace(/#/g, '.')),
    );
    expect(scenario.background).toMatchObject({ cellPixels: 40, origin: [0, 0] });
    expect(scenario.doors).toHaveLength(3);
  });

  test('a portal that is not closed is a flagged open door, and as a window it reports the room that it cuts off', async () => {
    const asDoor = await importing(maps.uvtt());
    expect(asDoor.scenario.doors).toContainEqual({ from: [9, 2], to: [9, 3], kind: 'door', open: true });
    expect([...asDoor.plan.doubts]).toEqual([westEdge(cellAt(9, 2))]);
    expect(asDoor.codes).toContain('openPortals');
    const asWindow = await importing(maps.uvtt(), { windows: true });
    expect(asWindow.codes).toContain('unreachable');
    expect(asWindow.leftOut).toHaveLength(9);
  });

  test('zero-length walls are passed over, and empty, cut-off and ill-numbered files say why', async () => {
    const file = maps.uvtt();
    const withWall = (wall) => ({ ...file, line_of_sight: [...file.line_of_sight, wall] });
    expect(await imported(withWall(line(2.5, 2.5, 2.5, 2.5)))).toEqual(await imported(file));
    expect(await importing('')).toMatchObject({ scenario: null, codes: ['empty'] });
    expect(await importing(JSON.stringify(file).slice(0, -500))).toMatchObject({
      scenario: null,
      codes: ['cutOff'],
    });
    expect((await importing(withWall([{ x: null, y: 1 }]))).problems).toMatchObject([
      { path: ['line_of_sight', 1, 0, 'x'], cause: { code: 'wrongType' } },
    ]);
    const halfPicture = file.image.slice(0, file.image.length >> 1);
    expect(await importing({ ...file, image: halfPicture })).toMatchObject({ codes: ['pictureDamaged'] });
  });

  test('a wall of any slope holds, even through the middles of squares', async () => {
    const diamond = line(6.5, 0.5, 10.5, 4.5, 6.5, 8.5, 2.5, 4.5, 6.5, 0.5);
    const scenario = await imported(maps.uvtt(undefined, { line_of_sight: [diamond], portals: [] }));
    // Its area is half of 8 × 8.
    expect(summarise(scenario).floorCells).toBe(32);
  });

  test('a door to the outside keeps a doorstep, where the heroes start', async () => {
    const file = maps.uvtt();
    file.portals.push({ bounds: line(10, 4, 11, 4), closed: true });
    const scenario = await imported(file);
    expect(scenario.start[0]).toEqual([10, 4]);
    expect(summarise(scenario).floorCells).toBeLessThan(CRYPT_FLOOR + 10);
    expect(summarise(await imported(file, { outside: true })).floorCells).toBe(13 * 9);
  });
});

describe('Tiled', () => {
  test('every chunk of an infinite map is read, those at negative x too', async () => {
    const data = maps.base64(new Array(16).fill(1), 'zlib');
    const chunks = [-8, -4, 0].map((x) => `<chunk x="${x}" y="-4" width="4" height="4">${data}</chunk>`);
    const layers = `<layer name="A" width="2" height="2"><data encoding="base64" compression="zlib">${chunks.join('')}</data></layer>
      <layer name="Empty" width="2" height="2"><data encoding="csv"/></layer>`;
    expect(floorShape((await imported(maps.tmxOf(layers, 'infinite="1"'))).floor)).toEqual(
      new Array(4).fill('.'.repeat(12)),
    );
  });

  test('in one nameless layer, the tiles round the rim are walls, and the author can say otherwise', async () => {
    const data = CRYPT.flatMap((row) => [...row].map((mark) => (mark === '#' ? 7 : 2)));
    const file = maps.tiledMap([{ type: 'tilelayer', name: 'Calque 1', width: 13, height: 9, data }]);
    expect(floorShape((await imported(file)).floor)).toEqual(SHAPE);
    expect(summarise(await imported(file, { roles: { 'tile:7': 'floor' } })).floorCells).toBe(13 * 9);
  });

  test('a layer of walls alone has its floor between them', async () => {
    const file = maps.tiledJson();
    expect(floorShape((await imported({ ...file, layers: file.layers.slice(1) })).floor)).toEqual(SHAPE);
  });

  test('objects draw floor, walls and doors, in pixels', async () => {
    const objects = [
      { type: 'room', x: 0, y: 0, width: 128, height: 48 },
      { class: 'Mur', x: 64, y: 0, polyline: line(0, 0, 0, 48) },
      { name: 'porte secrète', x: 62, y: 16, width: 4, height: 16 },
      { name: 'PlayerStart', x: 120, y: 8 },
    ];
    expect(await imported(maps.tiledMap([{ type: 'objectgroup', name: 'Things', objects }]))).toMatchObject({
      floor: new Array(3).fill('bbbbaaaa'),
      walls: [
        { from: [4, 0], to: [4, 1] },
        { from: [4, 2], to: [4, 3] },
      ],
      doors: [{ from: [4, 1], to: [4, 2], kind: 'secret' }],
    });
  });
});

describe('a plain picture', () => {
  test.each([
    [40, [0, 0], 'png'],
    [37.5, [11, 6], 'jpeg'],
    [70, [0, 20], 'webp'],
  ])('has its grid of %d pixels found at %j in a %s, and its floor', async (cellPixels, origin, kind) => {
    const { background, floor } = await imported(maps.picture(cellPixels, origin, kind));
    expect(Math.abs(background.cellPixels - cellPixels)).toBeLessThan(0.2);
    for (const axis of [0, 1])
      expect(Math.abs(background.origin[axis] - origin[axis])).toBeLessThanOrEqual(2);
    expect(floorShape(floor)).toEqual(SHAPE);
  });

  test('takes its size from its name, or from the author', async () => {
    expect((await importing(maps.picture(), {}, 'crypt 26x18.png')).scenario.background.cellPixels).toBe(20);
    const { background } = await imported(maps.picture(), { grid: { cellPixels: 40, origin: [205, 83] } });
    expect(background.origin).toEqual([5, 3]);
  });
});

describe('corrections', () => {
  test('paint floor and borders, and move the start', async () => {
    const scenario = await imported(maps.donjon(), {
      floor: [
        [cellAt(6, 1), true],
        [cellAt(11, 3), false],
      ],
      borders: [
        [northEdge(cellAt(6, 2)), 'secret'],
        [westEdge(cellAt(4, 2)), 'open'],
      ],
      start: cellAt(10, 2),
      title: 'Mine',
    });
    expect(summarise(scenario)).toMatchObject({ floorCells: CRYPT_FLOOR, doors: 1, secretDoors: 2 });
    expect([scenario.floor[3][11], scenario.start[0], scenario.id]).toEqual(['.', [10, 2], 'imported-mine']);
  });

  test('doubling gives four squares for one, wide doors, and secret doors still one square wide', async () => {
    const scenario = await imported(maps.donjon(), { double: true });
    const widths = scenario.doors.map(({ kind, from, to }) => [kind, to[0] - from[0] + to[1] - from[1]]);
    expect(summarise(scenario).floorCells).toBe(4 * CRYPT_FLOOR);
    expect(Object.fromEntries(widths)).toEqual({ door: 2, portcullis: 2, secret: 1 });
  });

  test('stocking adds a boss to slay, and leaves the map as it is', async () => {
    const [empty, stocked] = [
      await imported(maps.donjon()),
      await imported(maps.donjon(), { stock: { seed: 1, level: 2 } }),
    ];
    expect(stocked).toMatchObject({
      floor: empty.floor,
      doors: empty.doors,
      objectives: [{ goal: { kind: 'slay' } }],
    });
  });
});
