import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, distance, xOf, yOf } from './cell.ts';
import { canCross, edgesOf } from './edge.ts';
import { footprint, placeAt } from './footprint.ts';
import { Obstacles } from './obstacles.ts';
import { Pathfinder } from './pathfinder.ts';
import { spread } from './paths.ts';

const corner = cellAt(-3, -2);
const cells = footprint([9, 6], placeAt(corner));
const edges = [...new Set(cells.flatMap(edgesOf))];

function pathfinderFor(solid, walls) {
  const map = Obstacles.rock(corner, 9, 6);
  for (const cell of cells) map.setSolid(cell, solid.includes(cell));
  for (const edge of walls) map.addWall(edge);
  return new Pathfinder(map);
}

test('a path is legal and as short as spreading finds, and there is none where spreading finds none', () => {
  const solids = fc.subarray(cells, { maxLength: 20 });
  fc.assert(
    fc.property(
      solids,
      fc.subarray(edges, { maxLength: 60 }),
      fc.constantFrom(...cells),
      (solid, walls, from) => {
        const admits = (cell) => cells.includes(cell) && !solid.includes(cell);
        const isWall = (edge) => walls.includes(edge);
        const isStep = (a, b) =>
          distance(a, b) === 1 && admits(b) && canCross(a, xOf(b) - xOf(a), yOf(b) - yOf(a), isWall);
        const steps = new Map(spread(from, admits, isWall));
        const finder = pathfinderFor(solid, walls);
        const paths = cells.map((to) => finder.pathBetween(from, to));
        expect(paths.map((path) => path?.length)).toEqual(cells.map((to) => steps.get(to)));
        const isLegal = (path, to) =>
          (path.at(-1) ?? from) === to && path.every((cell, index) => isStep(path[index - 1] ?? from, cell));
        expect(cells.filter((to, index) => paths[index] && !isLegal(paths[index], to))).toEqual([]);
        expect(cells.filter((to) => finder.pathBetween(from, to, 3))).toEqual(
          cells.filter((to) => steps.get(to) <= 3),
        );
      },
    ),
    { numRuns: 300, seed: 1 },
  );
});

test('there is no path to a cell off the map', () => {
  expect(pathfinderFor([], []).pathBetween(corner, cellAt(40, 40))).toBeNull();
});
