import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside, type Edge } from '../../../grid/edge.ts';
import { innerEdges } from '../../../grid/footprint.ts';
import { doorstepsOf } from '../../board/doorways.ts';
import { doorState, isExplored, layoutIn, setDoor } from '../../board/ground.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { Door, Layout } from '../../model/scenario/layout.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { nameOf, sizeOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';

export const doorId = (door: Door): number => door.edges[0] ?? 0;

/** The cells on both sides. */
export const doorCells = (door: Door): Cell[] => door.edges.flatMap(cellsBeside);

const doorsByCell = derived(({ doors }: Layout) => {
  const byCell = new Map<Cell, Door[]>();
  for (const door of doors) {
    for (const cell of doorCells(door)) byCell.set(cell, [...(byCell.get(cell) ?? []), door]);
  }
  return byCell;
});

/** The doors that have one of these cells on either side, in the scenario's order. */
export function doorsBeside(state: DungeonState, cells: Iterable<Cell>): Door[] {
  const doors = new Set<Door>();
  for (const cell of cells) {
    for (const door of doorsByCell(layoutIn(state)).get(cell) ?? []) doors.add(door);
  }
  return [...doors].sort((a, b) => a.index - b.index);
}

export function isDoorKnown(state: DungeonState, door: Door): boolean {
  const isSeen = (edge: Edge): boolean => cellsBeside(edge).some((cell) => isExplored(state, cell));
  return doorState(state, door).found && door.edges.some(isSeen);
}

/** To one who does not know of it, a door and a bare wall give the same answer. */
export function findDoor(state: DungeonState, id: number, seesSecrets: boolean): Door | undefined {
  const door = layoutIn(state).doorAt(id);
  return door && (seesSecrets || isDoorKnown(state, door)) ? door : undefined;
}

export const doorsteps = (state: DungeonState, door: Door): Set<Cell> =>
  doorstepsOf(groundOf(state), door.edges);

export function isStraddled(state: DungeonState, door: Door): boolean {
  return state.monsters.some((monster) =>
    innerEdges(sizeOf(state, monster), monster.place).some((edge) => door.edges.includes(edge)),
  );
}

export function swingDoor(step: Step, door: Door, open: boolean): void {
  if (!doorState(step.state, door).found) step.exposed ??= 'reveal';
  setDoor(step.state, door, { open, found: true });
  step.sightChanged = true;
  if (isDoorKnown(step.state, door)) step.show({ kind: 'door', doorId: doorId(door), open });
  if (open) announce(step, 'doorOpened', door.spec.id);
}

export function discoverDoor(step: Step, door: Door): void {
  setDoor(step.state, door, { found: true });
  step.exposed ??= 'reveal';
  step.show({ kind: 'found', cells: doorCells(door).filter((cell) => isExplored(step.state, cell)) });
  announce(step, 'secretFound', door.spec.id);
}

/** The doors of the secret passage that this cell lies in, if it lies in one. */
export function passageExits(state: DungeonState, cell: Cell): Door[] {
  const layout = layoutIn(state);
  const tile = layout.tileAt(cell);
  return tile?.spec.secret ? tile.exits.flatMap(({ edge }) => layout.doorAt(edge) ?? []) : [];
}

/** V3.7: however the hero came there. */
export function noticePassageExits(step: Step, hero: Hero): void {
  const unknown = passageExits(step.state, hero.place.cell).filter(
    (door) => !doorState(step.state, door).found,
  );
  if (unknown.length > 0) step.log('log.seesExits', { who: nameOf(step.state, hero), count: unknown.length });
  for (const door of unknown) discoverDoor(step, door);
}
