import { reject } from '../../../shared/bundle/bad-file.ts';
import { errorAt, excerpt } from '../../../shared/files/problem.ts';
import { type Cell, cellAt } from '../../../shared/grid/cell.ts';
import type { Edge } from '../../../shared/grid/edge.ts';
import { importCause } from '../../../shared/import/causes.ts';
import { type Corrections, type Part, type Role, TERRAIN_ROLES } from '../../../shared/import/corrections.ts';
import { hangDoors } from '../../../shared/import/door-cells.ts';
import { keepEnclosedFloor } from '../../../shared/import/enclosed.ts';
import { type Box, boxRound } from '../../../shared/import/flood.ts';
import { fitted } from '../../../shared/import/foreign-json.ts';
import { cellsInside, edgesAlong, type Spot } from '../../../shared/import/lines.ts';
import { MAX_MAP_CELLS, type MapSource, Plan, sidesOf } from '../../../shared/import/plan.ts';
import { DOOR_KINDS, type DoorKind } from '../../../shared/scenario/vocabulary.ts';
import { type Layer, layersOf, type Shape } from './layers.ts';
import { boxOfTiles, guessParts, roleNamed } from './roles.ts';
import { tiledSchema } from './schema.ts';

/** In squares. A rectangle thinner than this is a wall or a door on an edge, and not a block. */
const THIN = 0.5;
const MOST_NAMES = 6;

const boxOfSpots = (spots: readonly Spot[]): Box =>
  boxRound(spots.map((spot) => ({ ...spot, width: 0, height: 0 })));

/** What the tiles cover. Objects can stray far outside that, so they count only where there are no tiles. */
function extentOf(layers: readonly Layer[]): Box {
  const tiled = layers.filter(({ tiles }) => tiles.length > 0);
  if (tiled.length > 0) return boxRound(tiled.map(({ tiles }) => boxOfTiles(tiles)));
  const { x, y, width, height } = boxOfSpots(
    layers.flatMap(({ shapes }) => shapes.flatMap(({ spots }) => spots)),
  );
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

function lineOf({ closed }: Shape, spots: Spot[]): Spot[] | null {
  if (!closed) return spots;
  const { x, y, width, height } = boxOfSpots(spots);
  if (Math.min(width, height) >= THIN || Math.max(width, height) < THIN) return null;
  const [inX, inY] = width > height ? [0, height / 2] : [width / 2, 0];
  return [
    { x: x + inX, y: y + inY },
    { x: x + width - inX, y: y + height - inY },
  ];
}

/** Gathers what each square and edge was called, whatever the order of the layers. */
class Marks {
  private readonly cellsByRole = new Map<Role, Set<Cell>>();
  private work = 0;

  constructor(
    private readonly plan: Plan,
    private readonly extent: Box,
  ) {}

  cells(role: Role): Set<Cell> {
    const cells = this.cellsByRole.get(role) ?? new Set();
    this.cellsByRole.set(role, cells);
    return cells;
  }

  addTile({ x, y }: Spot, role: Role): void {
    if (role !== 'ignore') this.cells(role).add(cellAt(x - this.extent.x, y - this.extent.y));
  }

  addShape(shape: Shape, role: Role): void {
    if (role === 'ignore') return;
    const spots = shape.spots.map(({ x, y }) => ({ x: x - this.extent.x, y: y - this.extent.y }));
    const { x, y, width, height } = boxOfSpots(spots);
    const [across, down] = [Math.min(width, this.plan.width), Math.min(height, this.plan.height)];
    this.work += across * down + spots.length * (across + down);
    if (this.work > MAX_MAP_CELLS) reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));

    const line = lineOf(shape, spots);
    if (line) {
      this.addEdges(edgesAlong(this.plan, line), role);
      return;
    }
    const inside = cellsInside(this.plan, spots);
    for (const cell of inside.length > 0 ? inside : [this.plan.cellAt(x + width / 2, y + height / 2)]) {
      if (cell !== undefined) this.cells(role).add(cell);
    }
  }

  private addEdges(edges: readonly Edge[], role: Role): void {
    const kind = DOOR_KINDS.find((each) => each === role);
    const door = kind && { kind, open: false };
    for (const edge of edges) {
      if (door) this.plan.doors.set(edge, door);
      if (role === 'wall') this.plan.walls.add(edge);
    }
  }
}

/** A map of walls alone has its floor between them. */
function floorBetweenWalls(plan: Plan, blocks: ReadonlySet<Cell>, outside: boolean | null): void {
  plan.floor = new Set([...plan.cells()].filter((cell) => !blocks.has(cell)));
  keepEnclosedFloor(plan, outside);
}

function layOut(plan: Plan, marks: Marks, outside: boolean | null): void {
  const doorways = new Map<Cell, DoorKind>();
  for (const kind of DOOR_KINDS) {
    for (const cell of marks.cells(kind)) doorways.set(cell, kind);
  }
  const blocks = new Set([...marks.cells('wall')].filter((cell) => !doorways.has(cell)));
  const hasWallsOnly = marks.cells('floor').size === 0 && blocks.size + plan.walls.size > 0;
  // A floor layer often runs on under the walls and beyond them.
  plan.isFloorGuessed = blocks.size + plan.walls.size > 0;
  if (hasWallsOnly) floorBetweenWalls(plan, new Set([...blocks, ...doorways.keys()]), outside);
  for (const terrain of TERRAIN_ROLES) {
    for (const cell of marks.cells(terrain)) plan.terrain.set(cell, terrain);
  }
  for (const cell of [...marks.cells('floor'), ...doorways.keys(), ...plan.terrain.keys()]) {
    if (!blocks.has(cell)) plan.floor.add(cell);
  }
  // A start on a layer of its own may be the only thing drawn on its square, but it makes no map alone.
  const [start] = marks.cells('start');
  if (start !== undefined && sidesOf(start).some((cell) => plan.floor.has(cell))) {
    plan.floor.add(start);
    plan.entrance = start;
  }
  hangDoors(plan, doorways);
}

function namesOf(parts: readonly Part[], role: Role): string {
  const names = parts
    .filter((part) => part.role === role)
    .map(({ name, tile }) => (tile ? `#${tile}` : name));
  return [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['…'] : [])].join(', ') || '—';
}

function planOf(layers: readonly Layer[], guesses: readonly Part[], { roles, outside }: Corrections): Plan {
  const extent = extentOf(layers);
  const plan = new Plan(extent.width, extent.height);
  plan.parts = guesses.map((part) => ({ ...part, role: roles[part.key] ?? part.role }));
  const roleByTile = new Map(plan.parts.map(({ tile, role }) => [tile ?? undefined, role]));
  roleByTile.delete(undefined);
  const marks = new Marks(plan, extent);
  for (const [index, { tiles, shapes }] of layers.entries()) {
    const { key, role } = plan.parts[index] as Part;
    if (roles[key] === 'ignore') continue;
    for (const tile of tiles) {
      const own = roleByTile.get(tile.id) ?? role;
      // The author's word on a layer outweighs the guess that one of its tiles is plain floor.
      marks.addTile(tile, own === 'floor' ? (roles[`tile:${tile.id}`] ?? roles[key] ?? own) : own);
    }
    for (const shape of shapes) {
      const own = roleNamed(shape.words) ?? roleByTile.get(shape.tile);
      // A picture stretched over the map is scenery, even if it is called the ground.
      marks.addShape(shape, own === 'floor' && shape.tile ? role : (own ?? role));
    }
  }
  layOut(plan, marks, outside);
  plan.warn('rolesGuessed', {
    floor: namesOf(plan.parts.slice(0, layers.length), 'floor'),
    wall: namesOf(plan.parts, 'wall'),
  });
  plan.warn('tileArt');
  if (layers.every(({ tiles }) => tiles.length === 0))
    plan.whyEmpty = errorAt([], importCause('noFloorLayer'));
  return plan;
}

/** Tiled's JSON, or its XML once `tmxAsJson` has reshaped it. No tileset or picture that it names is opened. */
export function readTiled(json: unknown): MapSource {
  const map = fitted(tiledSchema, json);
  if (map.orientation !== 'orthogonal') reject(importCause('notSquare', { name: excerpt(map.orientation) }));
  const layers = layersOf(map);
  const guesses = guessParts(map, layers);
  return { format: 'tiled', picture: null, plan: (corrections) => planOf(layers, guesses, corrections) };
}
