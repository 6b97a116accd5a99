import { type Cell, DIRECTIONS, neighbours, shift } from '../../grid/cell.ts';
import { canCross, cellsBeside, type Edge } from '../../grid/edge.ts';
import { type Door, type Layout, layoutOf } from '../layout.ts';
import type { Scenario } from '../schema.ts';

export interface Assumptions {
  /** Every start space, unless given. */
  from?: readonly Cell[];
  ignoreLocks?: boolean;
  withoutSecrets?: boolean;
  extraRubble?: ReadonlySet<Cell>;
}

export function isStandable(layout: Layout, cell: Cell): boolean {
  const terrain = layout.terrain.get(cell);
  return layout.tileAt(cell) !== undefined && terrain !== 'rubble' && terrain !== 'water';
}

export function caveInCells(scenario: Scenario): Set<Cell> {
  const caveIns = scenario.traps.filter((trap) => trap.kind === 'caveIn');
  return new Set(caveIns.map((trap) => layoutOf(scenario).cellOf(trap.at)));
}

export function keysByCell(scenario: Scenario): Map<Cell, string> {
  const keys = scenario.treasure.filter((treasure) => treasure.kind === 'key');
  return new Map(keys.map(({ at, key }) => [layoutOf(scenario).cellOf(at), key]));
}

/** Doors that start shut and that no trigger opens. A trigger is trusted to fire sooner or later. */
export function doorsLeftToHeroes(scenario: Scenario): Door[] {
  const actions = scenario.triggers.flatMap((trigger) => trigger.then);
  const opened = new Set(actions.flatMap((action) => (action.kind === 'openDoor' ? action.door : [])));
  return layoutOf(scenario).doors.filter(({ spec }) => !spec.open && !(spec.id && opened.has(spec.id)));
}

/** Every space that heroes can walk to, picking up keys on the way. */
export function reachableCells(scenario: Scenario, assumptions: Assumptions = {}): Set<Cell> {
  const layout = layoutOf(scenario);
  const keys = keysByCell(scenario);
  const shut = new Set<Door | undefined>();
  const doorsByKey = new Map<string | undefined, Door[]>();
  for (const door of doorsLeftToHeroes(scenario)) {
    if (assumptions.withoutSecrets && door.spec.kind === 'secret') shut.add(door);
    else if (door.spec.key !== undefined && !assumptions.ignoreLocks) {
      shut.add(door);
      const locked = doorsByKey.get(door.spec.key) ?? [];
      locked.push(door);
      doorsByKey.set(door.spec.key, locked);
    }
  }

  const reached = new Set(assumptions.from ?? scenario.start.map((point) => layout.cellOf(point)));
  const pending = [...reached];
  const isBlocked = (edge: Edge): boolean => layout.walls.has(edge) || shut.has(layout.doorAt(edge));
  const isNew = (cell: Cell): boolean =>
    !reached.has(cell) && isStandable(layout, cell) && !assumptions.extraRubble?.has(cell);

  function enter(cell: Cell): void {
    reached.add(cell);
    pending.push(cell);
  }

  /** Spaces already reached beside the key's doors get another look. */
  function unlock(key: string | undefined): void {
    for (const door of doorsByKey.get(key) ?? []) {
      shut.delete(door);
      const beside = door.edges.flatMap(cellsBeside);
      const around = beside.flatMap((cell) => [cell, ...neighbours(cell)]);
      pending.push(...around.filter((cell) => reached.has(cell)));
    }
    doorsByKey.delete(key);
  }

  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    unlock(keys.get(cell));
    const otherEnd = layout.stairs.get(cell);
    if (otherEnd !== undefined && isNew(otherEnd)) enter(otherEnd);
    for (const [dx, dy] of DIRECTIONS) {
      const next = shift(cell, dx, dy);
      if (isNew(next) && canCross(cell, dx, dy, isBlocked)) enter(next);
    }
  }
  return reached;
}
