import { footprint, placeAt } from '../../grid/footprint.ts';
import type { TrapSpec } from '../model/scenario/hazard-schema.ts';
import type { Layout } from '../model/scenario/layout.ts';
import type { DoorSpec, Scenario } from '../model/scenario/schema.ts';
import { BOULDER_SIDE } from '../model/scenario/vocabulary.ts';
import type { DoorState, Roller, Trap, Treasure } from '../model/state.ts';

/** The things of a scenario as a game first holds them. */

export function newDoor({ open, key, kind, barred }: DoorSpec): DoorState {
  return { open, locked: key !== undefined || barred === true, found: open || kind !== 'secret' };
}

export function newTrap(layout: Layout, trap: TrapSpec, spec: number): Trap {
  return { cells: layout.cellsIn(trap), kind: trap.kind, detected: false, spec };
}

export function newBoulder(layout: Layout, { id, at, heading, waits }: Scenario['boulders'][number]): Roller {
  const cells = footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(layout.cellOf(at)));
  return { id: null, name: id ?? null, kind: 'boulder', cells, heading, waits };
}

export function newTreasure(layout: Layout, spec: Scenario['treasure'][number]): Treasure {
  const id = spec.kind === 'key' ? spec.key : spec.kind === 'item' ? spec.item : null;
  return { cell: layout.cellOf(spec.at), kind: spec.kind, id };
}
