import { importCause } from '../../../../../shared/dungeon/authoring/import/causes.ts';
import { type Role, TERRAIN_ROLES } from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { type Box, boxRound } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import { cellsInside, edgesAlong, type Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import { MAX_MAP_CELLS, type Plan } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import { DOOR_KINDS } from '../../../../../shared/dungeon/model/scenario/vocabulary.ts';
import { reject } from '../../../../../shared/files/bad-file.ts';
import { type Cell, cellAt, shift } from '../../../../../shared/grid/cell.ts';
import { type Edge, edgeBetween } from '../../../../../shared/grid/edge.ts';
import { flipped } from './decode.ts';
import type { PlacedTile } from './layers.ts';
import type { Shape } from './shapes.ts';

/** In squares. A rectangle thinner than this is a wall or a door on an edge, and not a block. */
const THIN = 0.5;

export const boxOfSpots = (spots: readonly Spot[]): Box =>
  boxRound(spots.map((spot) => ({ ...spot, width: 0, height: 0 })));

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
export class Marks {
  private readonly cellsByRole = new Map<Role, Set<Cell>>();
  /** Terrain that only a terrain set spoke of. Ground on a higher layer covers it, as it does in Tiled. */
  private readonly coverable = new Map<Cell, Role>();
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

  addTile({ x, y }: Spot, role: Role, isHinted: boolean): void {
    if (role === 'ignore') return;
    const cell = cellAt(x - this.extent.x, y - this.extent.y);
    const under = this.coverable.get(cell);
    if (under && role === 'floor') this.cells(under).delete(cell);
    if (isHinted && TERRAIN_ROLES.some((terrain) => terrain === role)) this.coverable.set(cell, role);
    this.cells(role).add(cell);
  }

  /** Walls along those sides of a tile, turned as the tile is. */
  addSides({ x, y, flips }: PlacedTile, sides: readonly Spot[]): void {
    const cell = cellAt(x - this.extent.x, y - this.extent.y);
    for (const side of sides) {
      const turned = flipped(side, flips);
      this.plan.walls.add(edgeBetween(cell, shift(cell, turned.x, turned.y)));
    }
  }

  addNote({ spots }: Shape, notes: string): void {
    const { x, y, width, height } = boxOfSpots(spots);
    const cell = this.plan.cellAt(x + width / 2 - this.extent.x, y + height / 2 - this.extent.y);
    if (cell === undefined) this.plan.notes.push(notes);
    else this.plan.labels.push({ cell, notes });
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
