import type { Scenario } from '../shared/dungeon/model/scenario/schema.ts';
import { isBlank, type Point } from '../shared/dungeon/model/scenario/vocabulary.ts';

/** Tiles are named by one character, and those from here on are free. */
const SPARE_KEYS = 0x4e00;

/** The map and its copies, each with its rooms, walls, doors, terrain, traps, treasure and monsters. */
export function tiled(map: Scenario, across: number, down: number): Scenario {
  const width = Math.max(...map.floor.map((row) => row.length));
  const height = map.floor.length;
  const copies = Array.from({ length: across * down }, (_, copy) => copy);
  const keys = Object.keys(map.tiles);
  const keyIn = (copy: number, key: string): string =>
    copy === 0 || isBlank(key)
      ? key
      : String.fromCharCode(SPARE_KEYS + copy * keys.length + keys.indexOf(key));
  const rowsOf = (rows: readonly string[], rename: typeof keyIn): string[] =>
    Array.from({ length: height * down }, (_, y) => {
      const row = [...(rows[y % height] ?? '').padEnd(width, '.')];
      const abreast = copies.filter((copy) => Math.floor(copy / across) === Math.floor(y / height));
      return abreast.flatMap((copy) => row.map((key) => rename(copy, key))).join('');
    });
  const repeated = <Thing extends { at?: Point; from?: Point; to?: Point }>(things: Thing[]): Thing[] =>
    copies.flatMap((copy) =>
      things.map((thing) => {
        const moved = { ...thing };
        for (const field of ['at', 'from', 'to'] as const) {
          const point = thing[field];
          if (point)
            moved[field] = [
              point[0] + (copy % across) * width,
              point[1] + Math.floor(copy / across) * height,
            ];
        }
        return moved;
      }),
    );
  const tiles = copies.flatMap((copy) => keys.map((key) => [keyIn(copy, key), map.tiles[key]]));
  return {
    ...map,
    floor: rowsOf(map.floor, keyIn),
    terrain: rowsOf(map.terrain, (_copy, key) => key),
    tiles: Object.fromEntries(tiles),
    walls: repeated(map.walls),
    doors: repeated(map.doors),
    stairs: repeated(map.stairs),
    traps: repeated(map.traps),
    treasure: repeated(map.treasure),
    decor: repeated(map.decor),
    monsters: repeated(map.monsters),
  };
}
