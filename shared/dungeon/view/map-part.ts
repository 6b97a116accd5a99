import { derived, memo } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import type { DungeonState } from '../model/state.ts';
import { Sieve } from './sieve.ts';

export type MapPart<Value> = (state: DungeonState, seesSecrets: boolean) => Value;

/**
 * A part of the map's view, which is the very same value until the explored floor or one of its sources changes.
 * Seats that see secrets have their own, so nothing that is kept for them can reach another.
 */
export function mapPart<Value>(
  sourcesOf: (state: DungeonState) => unknown[],
  make: (state: DungeonState, sieve: Sieve) => Value,
): MapPart<Value> {
  const [secret, known] = [memo<Value>(), memo<Value>()];
  return (state, seesSecrets) =>
    (seesSecrets ? secret : known)(state.setup, [state.tiles, state.sealed, ...sourcesOf(state)], () =>
      make(state, new Sieve(state, seesSecrets)),
    );
}

/** A thing that never changes, as it looks before and after its cell is explored. */
export interface Fixed<Thing> {
  cell: Cell;
  hidden: Thing;
  found: Thing;
}

export const fixed = <Thing>(cell: Cell, look: (hidden: boolean) => Thing): Fixed<Thing> => ({
  cell,
  hidden: look(true),
  found: look(false),
});

/** The things of a scenario, in the board's order. Each is made once, so a new room leaves the others as they were. */
export function fixedPart<Thing>(list: (setup: DungeonState['setup']) => Fixed<Thing>[]): MapPart<Thing[]> {
  const sortedFor = derived((setup: DungeonState['setup']) => list(setup).sort((a, b) => a.cell - b.cell));
  return mapPart(
    () => [],
    (state, sieve) => {
      const things: Thing[] = [];
      for (const { cell, hidden, found } of sortedFor(state.setup)) {
        if (!sieve.isHidden(cell)) things.push(found);
        else if (sieve.seesSecrets) things.push(hidden);
      }
      return things;
    },
  );
}
