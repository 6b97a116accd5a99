import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { summarise } from '../../../../../shared/dungeon/authoring/scenario/summary.ts';
import { importing } from '../testing/importing.ts';
import { tiledMap } from '../testing/maps.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.tmx`, import.meta.url), 'utf8');

async function read(file, roles = {}) {
  const result = await importing(file, { roles });
  const { scenario, problems } = result;
  return {
    ...result,
    floor: scenario && summarise(scenario).floorCells,
    water: scenario?.terrain.join('').replace(/[^~]/g, '').length,
    doorRows: scenario?.doors.map(({ from }) => from[1]),
    said: problems.map(({ cause }) => cause.text.en).join('\n'),
  };
}

/** One digit for each tile's id. */
const layer = (name, rows, more = {}) => ({
  type: 'tilelayer',
  name,
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join('')].map(Number),
  ...more,
});
const withTileset = (layers, tileset) =>
  tiledMap(layers, { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, ...tileset }] });
const objects = (...list) => ({ type: 'objectgroup', name: 'Objects', objects: list });

const FULL = new Array(7).fill('11111111111');
const WALLS = [
  '22222222222',
  '20000200002',
  '20000200002',
  '20000000002',
  '20000200002',
  '20000200002',
  '22222222222',
];
const ROOMS = [layer('Floor', FULL), layer('Walls', WALLS)];
const LAKE = [...new Array(4).fill('11112221111'), ...FULL.slice(4)];
const solid = (shape = { width: 16, height: 16 }) => ({ objectgroup: { objects: [shape] } });

describe('the rim of a single layer', () => {
  test.each(['Ground', 'Tile Layer 1'])(
    'is open ground round a small patch, in a layer named %s',
    async (name) => {
      const file = fixture('open-field').replace('Ground', name);
      expect(await read(file)).toMatchObject({ floor: 77, codes: expect.arrayContaining(['rimIsFloor']) });
      expect(await read(file, { 'tile:1': 'wall' })).toMatchObject({
        floor: 12,
        codes: expect.not.arrayContaining(['rimIsFloor']),
      });
    },
  );

  test('is open ground round scattered flowers, which would leave nowhere to stand', async () => {
    const rows = FULL.map((row, y) => (y % 2 ? '12121212121' : row));
    expect((await read(tiledMap([layer('A', rows)]))).floor).toBe(77);
  });

  test('is wall round rooms, whatever the layer is called', async () => {
    const { floor, said } = await read(
      tiledMap([
        layer(
          'Ground',
          WALLS.map((row) => row.replaceAll('0', '1')),
        ),
      ]),
    );
    expect(floor).toBe(41);
    expect(said).toContain('rim (#2) were taken for walls');
  });

  test('is named in a refusal', async () => {
    const rows = WALLS.map((row) => row.replaceAll('0', '1'));
    const { codes } = await read(tiledMap([layer('A', rows)]), { 'tile:1': 'wall' });
    expect(codes).toEqual(['noFloor', 'rolesGuessed', 'rimIsWall', 'tilesetsApart']);
  });
});

describe('collision shapes', () => {
  const nameless = [layer('A', FULL), layer('B', WALLS)];

  test.each([
    ['TMX', fixture('collision-shapes')],
    ['JSON', withTileset(nameless, { tiles: [{ id: 1, ...solid() }] })],
    ['JSON before 1.2', withTileset(nameless, { tiles: { 1: solid() } })],
    [
      'an ellipse',
      withTileset(nameless, {
        tiles: [{ id: 1, ...solid({ x: 3, y: 3, width: 10, height: 10, ellipse: true }) }],
      }),
    ],
  ])('make walls: %s', async (_name, file) => {
    expect(await read(file)).toMatchObject({ floor: 41, codes: expect.arrayContaining(['collisionShapes']) });
  });

  test('properties are read as JSON kept them before 1.2', async () => {
    expect((await read(withTileset(nameless, { tileproperties: { 1: { collides: true } } }))).floor).toBe(41);
  });

  test('leave a door a door', async () => {
    const doors = layer(
      'Doors',
      FULL.map((_, y) => (y === 3 ? '00000300000' : '00000000000')),
    );
    const file = withTileset([...ROOMS, doors], { tiles: [{ id: 2, ...solid() }] });
    expect(await read(file)).toMatchObject({ floor: 41, doorRows: [3] });
  });

  test.each([
    ['as drawn', 0, [5, 3], [6, 3]],
    ['upside down', 0x40000000, [5, 4], [6, 4]],
    ['turned clockwise', 0xa0000000, [6, 3], [6, 4]],
  ])('a thin one along the top is a wall on that side, %s', async (_name, flags, from, to) => {
    const ground = layer('A', FULL);
    ground.data[3 * 11 + 5] = 2 + flags;
    const { floor, scenario } = await read(
      withTileset([ground], { tiles: [{ id: 1, ...solid({ width: 16, height: 3 }) }] }),
    );
    expect([floor, scenario.walls]).toEqual([77, [{ from, to }]]);
  });
});

describe('terrain sets', () => {
  const names = [{ name: 'Grass' }, { name: 'Water' }];
  const tmx = (sets) => fixture('terrain-set-water').replace(/<wangsets>.*<\/wangsets>/, sets);
  const wang = (list, wangid) => ({
    wangsets: [{ name: 'Land', [list]: names, wangtiles: [{ tileid: 1, wangid }] }],
  });
  const json = (tileset) => withTileset([layer('Ground', LAKE)], tileset);
  const WATER = [0, 2, 0, 2, 0, 2, 0, 2];

  test.each([
    ['TMX', fixture('terrain-set-water')],
    [
      'TMX terrain types',
      tmx(
        '<terraintypes><terrain name="Grass"/><terrain name="Water"/></terraintypes><tile id="1" terrain="1,1,,1"/>',
      ),
    ],
    [
      'TMX Wang sets before 1.5',
      tmx(
        '<wangsets><wangset name="Land"><wangcornercolor name="Grass"/><wangcornercolor name="Water"/><wangtile tileid="1" wangid="0x20202020"/></wangset></wangsets>',
      ),
    ],
    ['JSON', json(wang('colors', WATER))],
    ['JSON Wang sets before 1.5', json(wang('cornercolors', WATER))],
    ['JSON terrains', json({ terrains: names, tiles: [{ id: 1, terrain: [1, 1, 1, 1] }] })],
    ['JSON terrains before 1.2', json({ terrains: names, tiles: { 1: { terrain: [1, 1, -1, 1] } } })],
    ['with a collision shape', json({ ...wang('colors', WATER), tiles: [{ id: 1, ...solid() }] })],
  ])('give water: %s', async (_name, file) => {
    expect(await read(file)).toMatchObject({ floor: 77, water: 12 });
  });

  test('one wet corner is not water', async () => {
    expect((await read(json(wang('colors', [0, 2, 0, 1, 0, 1, 0, 1])))).water).toBe(0);
  });

  test('grass on a higher layer covers the sea', async () => {
    const sea = layer(
      'A',
      FULL.map((row) => row.replaceAll('1', '2')),
    );
    const land = layer(
      'B',
      LAKE.map((row) => row.replaceAll('2', '0')),
    );
    const tiles = [0, 1].map((id) => ({ id, terrain: [id, id, id, id] }));
    expect((await read(withTileset([sea, land], { terrains: names, tiles }))).water).toBe(12);
  });
});

describe('hidden layers', () => {
  const bar = (name, more) => layer(name, new Array(7).fill('00000200000'), more);

  test.each([
    ['TMX', fixture('hidden-draft'), 'Walls old'],
    ['JSON', tiledMap([...ROOMS, bar('Walls 2', { visible: false })]), 'Walls 2'],
    [
      'in a hidden group',
      tiledMap([...ROOMS, { type: 'group', visible: false, layers: [bar('Walls 2')] }]),
      'Walls 2',
    ],
  ])('a draft is left out and named, until it is given a role: %s', async (_name, file, name) => {
    const { floor, said } = await read(file);
    expect(floor).toBe(41);
    expect(said).toContain(`left out: ${name}.`);
    expect((await read(file, { 'layer:2': 'wall' })).plan.floor.size).toBe(20);
  });

  test('the only walls are read though hidden, with a word', async () => {
    const { floor, said } = await read(
      tiledMap([layer('Floor', FULL), layer('Solid', WALLS, { visible: false })]),
    );
    expect(floor).toBe(41);
    expect(said).toContain('read all the same: Solid.');
  });
});

describe('objects', () => {
  test.each(['reference', 'align-topleft', 'template'])('%s has its door on row 3', async (name) => {
    expect(await read(fixture(name))).toMatchObject({ floor: 41, doorRows: [3] });
  });

  test.each([
    ['unspecified', 80, 64],
    ['topleft', 80, 48],
    ['top', 88, 48],
    ['topright', 96, 48],
    ['left', 80, 56],
    ['center', 88, 56],
    ['right', 96, 56],
    ['bottomleft', 80, 64],
    ['bottom', 88, 64],
    ['bottomright', 96, 64],
  ])('a tile aligned %s, with no size of its own', async (objectalignment, x, y) => {
    const file = withTileset([...ROOMS, objects({ type: 'door', gid: 3, x, y })], { objectalignment });
    expect(await read(file)).toMatchObject({ floor: 41, doorRows: [3] });
  });

  test('a template is guessed from its file’s name, and always named in a warning', async () => {
    const placed = (template) => read(tiledMap([...ROOMS, objects({ template, x: 80, y: 64 })]));
    const [door, unknown] = [await placed('../walls/door.tj'), await placed('thing.tj')];
    expect([door.doorRows, unknown.doorRows]).toEqual([[3], []]);
    expect(unknown.said).toContain('not read: thing.tj.');
  });

  test('text is a note for the overlord', async () => {
    const text = '<object x="32" y="32" width="16" height="16"><text>A wall of skulls.</text></object>';
    const { scenario, floor } = await read(
      fixture('reference').replace('</objectgroup>', `${text}</objectgroup>`),
    );
    expect([floor, scenario.tiles[scenario.floor[2][2]].notes]).toEqual([41, { en: 'A wall of skulls.' }]);
  });
});
