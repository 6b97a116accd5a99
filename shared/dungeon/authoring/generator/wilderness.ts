import { type Cell, cellAt, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import { ZONE_SIDE } from '../../model/scenario/vocabulary.ts';
import { isScattered, type Terrain } from '../../model/terrain.ts';
import type { Chance } from './chance.ts';
import { CAMP, COUNTRIES, GLADE, type Scenery } from './places.ts';
import { drawPlan, type Link, linkOf, type Plan } from './plan.ts';
import { type Geometry, Sketch } from './sketch.ts';

const ZONES_PER_GLADE = 20;
const PATCH_STEPS = 9;
const DECOR_PER_ZONE = 3;

const cornerOf = (zone: Cell): Cell => cellAt(xOf(zone) * ZONE_SIDE, yOf(zone) * ZONE_SIDE);
const cellsOf = (zone: Cell): Cell[] => footprint([ZONE_SIDE, ZONE_SIDE], placeAt(cornerOf(zone)));
const middleOf = (zone: Cell): Cell => shift(cornerOf(zone), 2, 2);

/** The two cells between which a path crosses from one zone to the next. */
function gateOf([near, far]: Link, chance: Chance): [Cell, Cell] {
  const [dx, dy] = [xOf(far) - xOf(near), yOf(far) - yOf(near)];
  const offset = chance.between(1, ZONE_SIDE - 2);
  const over = shift(cornerOf(far), dy * offset, dx * offset);
  return [shift(over, -dx, -dy), over];
}

function wander(from: Cell, to: Cell, chance: Chance): Cell[] {
  const cells = [from];
  for (let cell = from; cell !== to; cells.push(cell)) {
    const [dx, dy] = [Math.sign(xOf(to) - xOf(cell)), Math.sign(yOf(to) - yOf(cell))];
    cell = dy === 0 || (dx !== 0 && chance.oneIn(2)) ? shift(cell, dx, 0) : shift(cell, 0, dy);
  }
  return cells;
}

/** A patch may spill into the next zone. Trees and rocks are sown more thinly than the rest. */
function sow(
  sketch: Sketch,
  from: Cell,
  terrain: Terrain,
  keptClear: ReadonlySet<Cell>,
  chance: Chance,
): void {
  const isSparse = isScattered(terrain);
  let cell = from;
  for (let step = 0; step < PATCH_STEPS; step++) {
    const isSkipped = isSparse && chance.oneIn(3);
    if (!isSkipped && sketch.floor.has(cell) && !keptClear.has(cell)) sketch.terrain.set(cell, terrain);
    cell = shift(cell, ...chance.pick(ORTHOGONALS));
  }
}

/**
 * Glades lie past two sides of the square, where the heroes see only the edge of the map. Inside it,
 * a glade would be a hole that gives itself away.
 */
function addGlades(open: Plan, side: number, chance: Chance): Plan & { glades: Set<Cell> } {
  const [dx, dy] = [chance.pick([-1, 1]), chance.pick([-1, 1])];
  const isOutside = (zone: Cell): boolean => [xOf(zone), yOf(zone)].some((at) => at < 0 || at >= side);
  const sites = open.sectors
    .filter((zone) => zone !== open.start)
    .flatMap((zone) => [shift(zone, dx, 0), shift(zone, 0, dy)].map((glade) => ({ zone, glade })))
    .filter(({ glade }) => isOutside(glade));
  const chosen = chance.shuffled(sites).slice(0, Math.ceil(open.sectors.length / ZONES_PER_GLADE));
  const sectors = [...open.sectors, ...chosen.map(({ glade }) => glade)];
  const [left, top] = [Math.min(0, ...sectors.map(xOf)), Math.min(0, ...sectors.map(yOf))];
  const moved = (zone: Cell): Cell => shift(zone, -left, -top);
  const movedLink = ([a, b]: Link): Link => [moved(a), moved(b)];
  return {
    start: moved(open.start),
    sectors: sectors.map(moved),
    tree: [...open.tree, ...chosen.map(({ zone, glade }) => linkOf(zone, glade))].map(movedLink),
    spare: open.spare.map(movedLink),
    glades: new Set(chosen.map(({ glade }) => moved(glade))),
  };
}

/** Paths are laid first and kept clear, so water and rock never cut a zone off. */
export function drawWilderness(size: number, chance: Chance): Geometry {
  const side = Math.floor(size / ZONE_SIDE);
  const { start, sectors, tree, spare, glades } = addGlades(drawPlan(side, chance), side, chance);
  const isOpen = (link: Link): boolean => !link.some((zone) => glades.has(zone));

  const belts = chance.pick(COUNTRIES);
  function sceneryOf(zone: Cell): Scenery {
    if (zone === start) return CAMP;
    if (glades.has(zone)) return GLADE;
    const steps = Math.abs(xOf(zone) - xOf(start)) + Math.abs(yOf(zone) - yOf(start));
    return chance.pick(belts[Math.floor((steps * belts.length) / (2 * side - 1))] ?? []);
  }

  const sketch = new Sketch();
  const zones = sectors.map((zone) => ({ zone, scenery: sceneryOf(zone) }));
  for (const { zone, scenery } of zones) {
    sketch.addTile({ name: scenery.name, theme: scenery.theme, secret: glades.has(zone) }, cellsOf(zone));
  }

  const camp = footprint([2, 2], placeAt(middleOf(start)));
  const keptClear = new Set(camp);
  for (const link of [...tree, ...spare.slice(0, Math.ceil(sectors.length / 6))]) {
    const [near, far] = gateOf(link, chance);
    const path = [...wander(middleOf(link[0]), near, chance), ...wander(far, middleOf(link[1]), chance)];
    for (const cell of path) keptClear.add(cell);
    // No path is worn to a glade, or it would give the door away.
    if (isOpen(link)) for (const cell of path) sketch.decor.set(cell, 'path');
    else sketch.addDoor(edgeBetween(near, far), edgeBetween(near, far), 'secret');
  }

  for (const { zone, scenery } of zones) {
    for (const terrain of scenery.terrain)
      sow(sketch, chance.pick(cellsOf(zone)), terrain, keptClear, chance);
  }
  for (const { zone, scenery } of zones) {
    const bare = chance.shuffled(
      cellsOf(zone).filter((cell) => !keptClear.has(cell) && !sketch.terrain.has(cell)),
    );
    for (const cell of bare.slice(0, DECOR_PER_ZONE)) sketch.decor.set(cell, chance.pick(scenery.decor));
  }
  return sketch.finish(camp);
}
