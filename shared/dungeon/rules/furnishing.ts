import { footprint, placeAt } from '../../grid/footprint.ts';
import type { Pack } from '../model/content/schema.ts';
import type { TrapSpec } from '../model/scenario/hazard-schema.ts';
import type { Layout } from '../model/scenario/layout.ts';
import type { DoorSpec, Scenario } from '../model/scenario/schema.ts';
import { BOULDER_SIDE } from '../model/scenario/vocabulary.ts';
import type { DoorState, Roller, Trap, Treasure } from '../model/state.ts';
import { isDarkRelic } from './figures/dark-relics.ts';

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

/** B2.14: a dark relic lies hidden in a chest. */
export function newTreasure(layout: Layout, pack: Pack, spec: Scenario['treasure'][number]): Treasure {
  const id = spec.kind === 'key' ? spec.key : spec.kind === 'item' ? spec.item : null;
  const isHidden = spec.kind === 'item' && pack.items.some((item) => item.id === id && isDarkRelic(item));
  return { cell: layout.cellOf(spec.at), kind: isHidden ? 'chest' : spec.kind, id };
}
