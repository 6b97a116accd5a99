import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, xOf, yOf } from './cell.ts';
import { edgesOf, endsOf, northEdge, westEdge } from './edge.ts';
import { fieldOfView } from './field-of-view.ts';
import { Obstacles } from './obstacles.ts';
import { canSee } from './sight.ts';

const SIDE = 8;
const cells = Array.from({ length: SIDE * SIDE }, (_, index) =>
  cellAt(index % SIDE, Math.floor(index / SIDE)),
);
const edges = cells.flatMap((cell) => [northEdge(cell), westEdge(cell)]);
const maps = fc.record({
  blocked: fc.subarray(cells, { maxLength: 14 }),
  walls: fc.subarray(edges, { maxLength: 45 }),
});

const sightMap = ({ blocked, walls }) => ({
  blocksCell: (cell) => blocked.includes(cell),
  blocksEdge: (edge) => walls.includes(edge),
});

// The oracle is plain geometry, in doubled coordinates so that centres and corners are whole numbers.
const centre = (cell) => [2 * xOf(cell) + 1, 2 * yOf(cell) + 1];
const sideOf = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
const liesBetween = (a, b, p) =>
  [0, 1].every((i) => Math.min(a[i], b[i]) <= p[i] && p[i] <= Math.max(a[i], b[i]));

function entersCell(a, b, cell) {
  const [x, y] = centre(cell);
  const sides = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => sideOf(a, b, [x + dx, y + dy])));
  return liesBetween(a, b, [x, y]) && sides.includes(1) && sides.includes(-1);
}

function crossesWalls(a, b, walls) {
  const touchedJoints = new Map();
  for (const { x1, y1, x2, y2 } of walls.map(endsOf)) {
    const p = [2 * x1, 2 * y1];
    const q = [2 * x2, 2 * y2];
    if (sideOf(a, b, p) * sideOf(a, b, q) < 0 && sideOf(p, q, a) * sideOf(p, q, b) < 0) return true;
    for (const [joint, farEnd] of [
      [p, q],
      [q, p],
    ]) {
      if (sideOf(a, b, joint) !== 0 || !liesBetween(a, b, joint)) continue;
      // A joint is solid when walls leave it on both sides of the line.
      const side = sideOf(a, b, farEnd);
      if (touchedJoints.get(`${joint}`) === -side) return true;
      touchedJoints.set(`${joint}`, side);
    }
  }
  return false;
}

function oracle({ blocked, walls }, from, to) {
  const [a, b] = [centre(from), centre(to)];
  const between = blocked.filter((cell) => cell !== from && cell !== to);
  return from === to || !(between.some((cell) => entersCell(a, b, cell)) || crossesWalls(a, b, walls));
}

test('B3.1 sight agrees with the oracle, and is mutual', () => {
  fc.assert(
    fc.property(maps, fc.constantFrom(...cells), (map, from) => {
      const expected = cells.filter((to) => oracle(map, from, to));
      expect(cells.filter((to) => canSee(sightMap(map), from, to))).toEqual(expected);
      expect(cells.filter((to) => canSee(sightMap(map), to, from))).toEqual(expected);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('B3.1 the field of view holds exactly the cells that the oracle sees, each once', () => {
  fc.assert(
    fc.property(maps, fc.constantFrom(...cells), (map, from) => {
      const obstacles = Obstacles.rock(cells[0], SIDE, SIDE);
      for (const cell of cells) obstacles.setSolid(cell, map.blocked.includes(cell));
      for (const edge of map.walls) obstacles.addWall(edge);
      const seen = fieldOfView(obstacles, from).filter((cell) => cells.includes(cell));
      expect(seen.sort((a, b) => a - b)).toEqual(cells.filter((to) => oracle(map, from, to)));
    }),
    { numRuns: 1000, seed: 1 },
  );
});

test('B3.1 a line that grazes two corners is clear, and one that enters a cell is not', () => {
  const map = sightMap({ blocked: [cellAt(1, 0), cellAt(0, 1)], walls: [] });
  expect(canSee(map, cellAt(0, 0), cellAt(3, 3))).toBe(true);
  expect(canSee(map, cellAt(0, 0), cellAt(3, 2))).toBe(false);
});

test('nothing outside a sealed room is seen from any of its spaces, whatever its shape', () => {
  fc.assert(
    fc.property(
      fc.subarray(cells, { minLength: 1 }),
      fc.subarray(edges, { maxLength: 20 }),
      (room, joiningWalls) => {
        const sides = room.flatMap(edgesOf);
        const outline = sides.filter((edge) => sides.indexOf(edge) === sides.lastIndexOf(edge));
        const map = sightMap({ blocked: [], walls: [...outline, ...joiningWalls] });
        const outside = cells.filter((cell) => !room.includes(cell));
        expect(room.flatMap((from) => outside.filter((to) => canSee(map, from, to)))).toEqual([]);
      },
    ),
    { numRuns: 150, seed: 1 },
  );
});
