import { type Scenario, scenarioSchema } from '../../../model/scenario/schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import { blankScenario } from '../draft.ts';

export const ROOM_SIDE = 8;

/** Chinese characters, as no other script has a letter for each of 4,096 tiles in a row. */
const keyOf = (room: number): string => String.fromCodePoint(0x4e00 + room);
const ROOM_TERRAIN = [
  '........',
  '........',
  '..#.....',
  '........',
  '........',
  '.....~..',
  '........',
  '........',
];

interface Room {
  number: number;
  column: number;
  row: number;
  at(x: number, y: number): Point;
}

function roomsOf(across: number): Room[] {
  return Array.from({ length: across * across }, (_, number) => {
    const [column, row] = [number % across, Math.floor(number / across)];
    return { number, column, row, at: (x, y) => [column * ROOM_SIDE + x, row * ROOM_SIDE + y] };
  });
}

/** One door in ten to the west is secret, and one in ten is locked. */
function westDoor({ number, at }: Room): object {
  const door = { id: `west-${number}`, from: at(0, 3), to: at(0, 5) };
  if (number % 10 === 3) return { ...door, to: at(0, 4), kind: 'secret' };
  return number % 10 === 7 ? { ...door, key: 'iron' } : door;
}

/**
 * A playable dungeon with floor on every space of a square sheet. Each room of 8×8 has two walls, two doors, terrain,
 * scenery and a monster. Some have treasure, a pit or a cave-in, and some a locked or a secret door.
 */
export function fullMap(side: number): Scenario {
  const across = side / ROOM_SIDE;
  const rooms = roomsOf(across);
  const [western, northern] = [rooms.filter(({ column }) => column > 0), rooms.filter(({ row }) => row > 0)];
  const every = (step: number): Room[] => rooms.filter(({ number }) => number % step === 1);
  const rowOf = (y: number): Room[] => rooms.filter(({ row }) => row === Math.floor(y / ROOM_SIDE));
  return scenarioSchema.parse({
    ...blankScenario(`full-${side}`, false, 'en'),
    floor: Array.from({ length: side }, (_, y) =>
      rowOf(y)
        .map(({ number }) => keyOf(number).repeat(ROOM_SIDE))
        .join(''),
    ),
    terrain: Array.from({ length: side }, (_, y) => ROOM_TERRAIN[y % ROOM_SIDE]?.repeat(across)),
    tiles: Object.fromEntries(
      rooms.map(({ number }) => [keyOf(number), { name: { en: `Room ${number + 1}` } }]),
    ),
    start: [
      [1, 1],
      [2, 1],
      [3, 1],
      [4, 1],
    ],
    walls: [
      ...western.map(({ at }) => ({ from: at(0, 0), to: at(0, ROOM_SIDE) })),
      ...northern.map(({ at }) => ({ from: at(0, 0), to: at(ROOM_SIDE, 0) })),
    ],
    doors: [
      ...western.map(westDoor),
      ...northern.map(({ number, at }) => ({ id: `north-${number}`, from: at(3, 0), to: at(5, 0) })),
    ],
    keys: [{ id: 'iron', name: { en: 'Iron key' }, colour: '#9aa3ad' }],
    treasure: [
      { kind: 'key', key: 'iron', at: [6, 6] },
      ...every(4).map(({ at }) => ({ kind: 'gold', at: at(6, 1) })),
    ],
    traps: [
      ...every(8).map(({ at }) => ({ kind: 'spikedPit', at: at(1, 6) })),
      ...every(16).map(({ at }) => ({ kind: 'caveIn', at: at(3, 6) })),
    ],
    decor: rooms.map(({ at }) => ({ kind: 'brazier', at: at(7, 7) })),
    monsters: rooms.slice(1).map(({ number, at }) => ({
      kind: 'beastman',
      at: at(4, 3),
      ...(number === rooms.length - 1 && { master: true, boss: 'chief' }),
    })),
    bosses: { chief: { name: { en: 'Chief' } } },
    objectives: [{ text: { en: 'Slay the chief' }, goal: { kind: 'slay', boss: 'chief' } }],
  });
}
