/** From a point to a point, in squares from the picture's corner, with fields as Foundry 9 and later write them. */
export type Wall = [x0: number, y0: number, x1: number, y1: number, fields?: object];

/** Three rooms of 3×3 in a row, with a door, then a secret door. Under the first, a vault behind a locked door. */
export const MANOR: Wall[] = [
  [1, 1, 10, 1],
  [10, 1, 10, 4],
  [10, 4, 3, 4],
  [1, 1, 1, 7],
  [1, 7, 4, 7],
  [4, 7, 4, 3],
  [4, 1, 4, 2],
  [1, 4, 2, 4],
  [7, 1, 7, 2],
  [7, 3, 7, 4],
  [4, 2, 4, 3, { door: 1 }],
  [7, 2, 7, 3, { door: 2 }],
  [2, 4, 3, 4, { door: 1, ds: 2 }],
];
export const MANOR_FLOOR = 36;

const PIXELS = 100;
/** A quarter of 13 by 9 squares, rounded up. */
const MARGIN = { x: 4, y: 3 };

function wallsOf(walls: Wall[], usual: object, margin = MARGIN): object[] {
  return walls.map(([x0, y0, x1, y1, fields]) => ({
    c: [x0 + margin.x, y0 + margin.y, x1 + margin.x, y1 + margin.y].map((squares) => squares * PIXELS),
    ...usual,
    ...fields,
  }));
}

const COMMON = { name: 'Manor', width: 13 * PIXELS, height: 9 * PIXELS, padding: 0.25, notes: [] };

export const sceneV10 = (more: object = {}, walls = MANOR): object => ({
  ...COMMON,
  grid: { size: PIXELS, type: 1 },
  background: { src: 'worlds/maps/Old%20manor.webp', offsetX: 0, offsetY: 0 },
  walls: wallsOf(walls, { move: 20, sight: 20, door: 0, ds: 0, dir: 0 }),
  ...more,
});

export const sceneV7 = (more: object = {}, walls = MANOR): object => ({
  ...COMMON,
  grid: PIXELS,
  gridType: 1,
  img: 'worlds/maps/Old%20manor.webp',
  shiftX: 0,
  shiftY: 0,
  walls: wallsOf(walls, { move: 1, sense: 1, door: 0, ds: 0 }),
  ...more,
});

/** As Dungeon Alchemist writes it. */
export const unpaddedScene = (): object =>
  sceneV7({ padding: 0, img: null, walls: wallsOf(MANOR, { move: 1, sense: 1 }, { x: 0, y: 0 }) });

export const packOf = (...entries: object[]): string =>
  entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

/** The manor, then one room of 4×4. */
export const twoScenes = (): string =>
  packOf(
    sceneV7({ _id: 'a' }),
    sceneV10({ _id: 'b', name: 'Cellar' }, [
      [2, 2, 6, 2],
      [6, 2, 6, 6],
      [6, 6, 2, 6],
      [2, 6, 2, 2],
    ]),
  );
