import { type Cell, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import type { DoorKind } from '../../model/scenario/vocabulary.ts';
import { flood } from './flood.ts';
import type { Plan, PlannedDoor } from './plan.ts';

/** The two floor cells that a doorway joins. Another doorway beside it is the other leaf, not a way through. */
function endsOf(plan: Plan, cell: Cell, doorways: ReadonlyMap<Cell, DoorKind>): Cell[] {
  const pairs = [
    [shift(cell, 0, -1), shift(cell, 0, 1)],
    [shift(cell, -1, 0), shift(cell, 1, 0)],
  ];
  const onFloor = pairs.filter((pair) => pair.every((end) => plan.floor.has(end)));
  const clear = onFloor.find((pair) => !pair.some((end) => doorways.has(end)));
  return clear ?? onFloor[0] ?? pairs.flat().filter((end) => plan.floor.has(end));
}

/** A room goes on to either side of its doorway, and a corridor does not. */
function isRoomSide(plan: Plan, doorway: Cell, end: Cell): boolean {
  const [dx, dy] = Math.abs(end - doorway) === 1 ? [0, 1] : [1, 0];
  const deeper = end + (end - doorway);
  return [1, -1].some((sign) =>
    [end, deeper].every((cell) => plan.floor.has(shift(cell, dx * sign, dy * sign))),
  );
}

/**
 * Other tools give a door a whole square, and here it stands on an edge. It goes flush with its room's wall,
 * or between two rooms on the side that the heroes come from, so that no alcove gives a secret door away.
 */
export function hangDoors(plan: Plan, doorways: ReadonlyMap<Cell, DoorKind>): void {
  const distances = flood(plan.entrance === undefined ? [] : [plan.entrance], plan.stepsFrom);
  const leafByKind = new Map<DoorKind, PlannedDoor>();
  for (const [cell, kind] of doorways) {
    const [end] = endsOf(plan, cell, doorways).sort(
      (a, b) =>
        Number(isRoomSide(plan, cell, b)) - Number(isRoomSide(plan, cell, a)) ||
        (distances.get(a) ?? 0) - (distances.get(b) ?? 0),
    );
    const door = leafByKind.get(kind) ?? { kind, open: false };
    leafByKind.set(kind, door);
    if (end !== undefined) plan.doors.set(edgeBetween(cell, end), door);
  }
}
