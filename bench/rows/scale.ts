import { serialize } from 'node:v8';
import { recordStep } from '../../main/store/patch.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { isBlank, type Point } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { accepted, botMoves, type Move, openingOf, SHIPPED, setupFor } from '../games.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

const ACROSS = 5;
const DOWN = 2;
const ROUNDS = 4;
/** Tiles are named by one character, and those from here on are free. */
const SPARE_KEYS = 0x4e00;

/** The map and nine copies, each with its rooms, walls, doors, terrain, traps, treasure and monsters. */
function tenfold(map: Scenario): Scenario {
  const width = Math.max(...map.floor.map((row) => row.length));
  const height = map.floor.length;
  const copies = Array.from({ length: ACROSS * DOWN }, (_, copy) => copy);
  const keys = Object.keys(map.tiles);
  const keyIn = (copy: number, key: string): string =>
    copy === 0 || isBlank(key)
      ? key
      : String.fromCharCode(SPARE_KEYS + copy * keys.length + keys.indexOf(key));
  const rowsOf = (rows: readonly string[], rename: typeof keyIn): string[] =>
    Array.from({ length: height * DOWN }, (_, y) => {
      const row = [...(rows[y % height] ?? '').padEnd(width, '.')];
      const abreast = copies.filter((copy) => Math.floor(copy / ACROSS) === Math.floor(y / height));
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
              point[0] + (copy % ACROSS) * width,
              point[1] + Math.floor(copy / ACROSS) * height,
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

/** All that the host computes for each step: the rules, the patches, and the view as it is copied to the window. */
function play(first: DungeonState, moves: readonly Move[]): DungeonState {
  let state = first;
  for (const { seat, command } of moves) {
    state = recordStep(state, accepted(dungeonGame.apply(state, seat, command)).state).state;
    serialize(dungeonGame.view(state, dungeonGame.sharedSeat));
  }
  return state;
}

async function measure(): Promise<Measurement> {
  const small = openingOf(setupFor(SHIPPED)).state;
  const large = openingOf(setupFor(tenfold(SHIPPED))).state;
  const explored = { ...large, tiles: large.tiles.map((_, index) => small.tiles[index] ?? 'explored') };
  const moves = [...botMoves(small)];
  const heroesAfter = (first: DungeonState): string => JSON.stringify(play(first, moves).heroes);
  check(heroesAfter(small) === heroesAfter(large), 'The two maps gave different games.');

  const timed = (first: DungeonState) => (): number =>
    millisecondsOf(() => play(first, moves)) / moves.length;
  const times = race(ROUNDS, { ours: timed(large), peer: timed(small), explored: timed(explored) });
  const notes = {
    steps: moves.length,
    ratio: times.ours / times.peer,
    'ratio with the nine copies explored': times.explored / times.peer,
  };
  return { ours: times.ours, peer: times.peer, notes };
}

export const rows: Row[] = [
  {
    name: 'scale: a step on a map with ten times the area, against the shipped map',
    unit: 'ms',
    target: atMostTimesPeer(2),
    measure,
  },
];
