import { deflateSync, gzipSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';

// One small dungeon, written in each tool's format.

/** D is a door, P a portcullis, S a secret door and < the way in. */
export const CRYPT = [
  '#############',
  '#...#####...#',
  '#<..D...P...#',
  '#...#####...#',
  '##S##########',
  '#...#########',
  '#...#########',
  '#...#########',
  '#############',
];
/** Three rooms of 9, a corridor of 3, and 3 doorways. */
export const CRYPT_FLOOR = 33;
const [WIDTH, HEIGHT] = [13, 9];

const grid = <Value>(read: (mark: string) => Value): Value[][] => CRYPT.map((row) => [...row].map(read));
const isFloor = (x: number, y: number): boolean => (CRYPT[y]?.[x] ?? '#') !== '#';

/** Its entrance is at (0, 0), as in every export, so the rest has negative coordinates too. */
export function watabou(): object {
  const rect = (x: number, y: number, w = 1, h = 1) => ({ x: x - 1, y: y - 2, w, h });
  const door = (x: number, y: number, dx: number, dy: number, type: number) => ({
    x: x - 1,
    y: y - 2,
    dir: { x: dx, y: dy },
    type,
  });
  return {
    version: '1.2.5',
    title: 'Crypte de l’été',
    story: 'Nobody has swept it.',
    rects: [
      rect(1, 1, 3, 3),
      { ...rect(9, 1, 3, 3), ending: true },
      rect(1, 5, 3, 3),
      rect(5, 2, 3),
      rect(4, 2),
      rect(8, 2),
      rect(2, 4),
    ],
    doors: [door(1, 2, 1, 0, 3), door(4, 2, 1, 0, 1), door(8, 2, 1, 0, 4), door(2, 4, 0, 1, 6)],
    notes: [{ text: 'A coin under a slab.', ref: '1', pos: { x: 1.5, y: 4.5 } }],
    columns: [],
    water: [],
  };
}

const BITS: Record<string, number> = { '#': 0, '.': 2, '<': 0x800004, D: 0x40004, P: 0x200004, S: 0x100004 };
export const donjon = (): object => ({
  cell_bit: {},
  cells: grid((mark) => BITS[mark]),
  rooms: [null],
  settings: {},
});

const TOKENS: Record<string, string> = { '#': '', '.': 'F', '<': 'SUU', D: 'DR', P: 'DPL', S: 'DSB' };
export const donjonTsv = (): string =>
  grid((mark) => TOKENS[mark])
    .map((row) => row.join('\t'))
    .join('\n');

/** With floor under the walls too, as most maps are drawn. */
const LAYERS = { Floor: '#.<DPS', Walls: '#', Doors: 'D', Portcullis: 'P', 'Secret doors': 'S', Start: '<' };
const FLIPPED = 0xa0000000;

function layerIds(marks: string): number[] {
  return grid((mark) => (marks.includes(mark) ? FLIPPED + 3 : 0)).flat();
}

/** A frame of one uncompressed block, since this Node may have no zstd. */
function zstd(bytes: Buffer): Buffer {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE(bytes.length * 8 + 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

const PACKERS = { '': (bytes: Buffer) => bytes, gzip: gzipSync, zlib: deflateSync, zstd };
export type Compression = keyof typeof PACKERS;
export const COMPRESSIONS = Object.keys(PACKERS) as Compression[];

export function base64(ids: number[], compression: Compression): string {
  return PACKERS[compression](Buffer.from(new Uint32Array(ids).buffer)).toString('base64');
}

export const tiledMap = (layers: object[], more: object = {}): object => ({
  type: 'map',
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: '../tiles.tsx' }],
  layers,
  ...more,
});

export function tiledJson(compression?: Compression): object {
  return tiledMap(
    Object.entries(LAYERS).map(([name, marks]) => ({
      type: 'tilelayer',
      name,
      width: WIDTH,
      height: HEIGHT,
      ...(compression === undefined
        ? { data: layerIds(marks) }
        : { encoding: 'base64', compression, data: base64(layerIds(marks), compression) }),
    })),
  );
}

export const tmxOf = (layers: string, attributes = ''): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" tilewidth="16" tileheight="16" ${attributes}>\n${layers}\n</map>\n`;

function tmxData(ids: number[], encoding: 'csv' | 'xml' | Compression): string {
  if (encoding === 'csv') return `<data encoding="csv">\n${ids.join(',')}\n</data>`;
  if (encoding === 'xml')
    return `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`;
  return `<data encoding="base64" compression="${encoding}">\n  ${base64(ids, encoding)}\n</data>`;
}

export function tmx(encoding: 'csv' | 'xml' | Compression): string {
  const layers = Object.entries(LAYERS).map(
    ([name, marks]) =>
      `<layer name="${name}" width="${WIDTH}" height="${HEIGHT}">${tmxData(layerIds(marks), encoding)}</layer>`,
  );
  return tmxOf(`<group name="Level 1">${layers.join('\n')}</group>`);
}

/** Pale floor with grid lines, on dark rock. Each square has its own shade of red, to be told apart by. */
export function picture(
  cellPixels = 40,
  [left, top] = [0, 0],
  kind: 'png' | 'jpeg' | 'webp' = 'png',
): Buffer {
  const canvas = createCanvas(Math.round(left + WIDTH * cellPixels), Math.round(top + HEIGHT * cellPixels));
  const context = canvas.getContext('2d');
  context.fillStyle = '#1c1a20';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.strokeStyle = '#6f6350';
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (!isFloor(x, y)) continue;
      const square = [left + x * cellPixels, top + y * cellPixels, cellPixels, cellPixels] as const;
      context.fillStyle = `rgb(${200 + x * 4}, ${170 + y * 4}, 140)`;
      context.fillRect(...square);
      context.strokeRect(...square);
    }
  }
  return canvas.encodeSync(kind as 'jpeg');
}

type Spot = { x: number; y: number };
export const line = (...numbers: number[]): Spot[] =>
  numbers.flatMap((x, at) => (at % 2 === 0 ? { x, y: numbers[at + 1] as number } : []));

/** The origin is where the picture was cropped from a larger map. */
export function uvtt(origin: Spot = { x: 0, y: 0 }, more: object = {}): object {
  const moved = (spots: Spot[]): Spot[] => spots.map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }));
  const outline = line(
    1,
    1,
    4,
    1,
    4,
    2,
    9,
    2,
    9,
    1,
    12,
    1,
    12,
    4,
    9,
    4,
    9,
    3,
    4,
    3,
    4,
    4,
    3,
    4,
    3,
    5,
    4,
    5,
    4,
    8,
    1,
    8,
    1,
    5,
    2,
    5,
    2,
    4,
    1,
    4,
    1,
    1,
  );
  return {
    format: 0.3,
    resolution: { map_origin: origin, map_size: { x: WIDTH, y: HEIGHT }, pixels_per_grid: 40 },
    line_of_sight: [moved(outline)],
    portals: [
      { bounds: moved(line(4, 2, 4, 3)), closed: true },
      { bounds: moved(line(9, 2.1, 9, 2.9)), closed: false },
      { bounds: moved(line(2, 4, 3, 4)), closed: true },
    ],
    image: picture().toString('base64'),
    ...more,
  };
}
