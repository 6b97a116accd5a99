import { type Cell, cellAt, shift, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, isHorizontal, northEdge, westEdge } from '../../../grid/edge.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import type { Border, Corrections } from './corrections.ts';
import { Plan, type PlannedDoor } from './plan.ts';

/** Lays what the author painted over what was read. */
export function correct(plan: Plan, { floor, borders, start, title }: Corrections): void {
  for (const [cell, isFloor] of floor) {
    plan.terrain.delete(cell);
    plan.rock.delete(cell);
    if (isFloor && plan.holds(cell)) plan.floor.add(cell);
    else plan.floor.delete(cell);
  }
  // Shared, so that doors painted side by side become one.
  const doors: Partial<Record<Border, PlannedDoor>> = {
    door: { kind: 'door', open: false },
    secret: { kind: 'secret', open: false },
    portcullis: { kind: 'portcullis', open: false },
  };
  for (const [edge, border] of borders) {
    const door = doors[border];
    plan.doubts.delete(edge);
    plan.doors.delete(edge);
    plan.walls.delete(edge);
    if (door) plan.doors.set(edge, door);
    if (border === 'wall') plan.walls.add(edge);
  }
  if (start !== null && plan.floor.has(start)) plan.entrance = start;
  plan.title = title?.trim() || plan.title;
}

const twice = (cell: Cell): Cell => cellAt(xOf(cell) * 2, yOf(cell) * 2);
const quartersOf = (cell: Cell): Cell[] => footprint([2, 2], placeAt(twice(cell)));

function halvesOf(edge: Edge): Edge[] {
  const corner = twice(edge >> 1);
  if (isHorizontal(edge)) return [corner, shift(corner, 1, 0)].map(northEdge);
  return [corner, shift(corner, 0, 1)].map(westEdge);
}

/** The same map, with four squares for each one. */
export function doubled(plan: Plan): Plan {
  const large = new Plan(plan.width * 2, plan.height * 2);
  large.floor = new Set([...plan.floor].flatMap(quartersOf));
  large.rock = new Set([...plan.rock].flatMap(quartersOf));
  for (const edge of [...plan.walls].flatMap(halvesOf)) large.walls.add(edge);
  for (const [edge, door] of plan.doors) {
    for (const half of halvesOf(edge)) large.doors.set(half, door);
  }
  for (const [cell, terrain] of plan.terrain) {
    for (const quarter of quartersOf(cell)) large.terrain.set(quarter, terrain);
  }
  for (const label of plan.labels) large.labels.push({ ...label, cell: twice(label.cell) });
  large.entrance = plan.entrance && twice(plan.entrance);
  large.goal = plan.goal && twice(plan.goal);
  large.grid = plan.grid && { ...plan.grid, cellPixels: plan.grid.cellPixels / 2 };
  large.guardedDoors = plan.guardedDoors;
  large.isFloorGuessed = plan.isFloorGuessed;
  large.mayHoldStoreys = plan.mayHoldStoreys;
  large.title = plan.title;
  large.story = plan.story;
  for (const note of plan.notes) large.notes.push(note);
  return large;
}
