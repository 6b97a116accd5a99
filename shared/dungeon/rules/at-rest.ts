import { derivedFromLatest } from '../../core/memo.ts';
import type { DungeonState } from '../model/state.ts';

let resting: DungeonState | undefined;

/** A copy to be looked at, which no step is changing. What `keptAtRest` works out from it is worked out once. */
export function atRest(state: DungeonState): DungeonState {
  resting = { ...state };
  return resting;
}

/** A step changes its state in place, so a result is kept only for the latest state that was put at rest. */
export function keptAtRest<Value>(make: (state: DungeonState) => Value): (state: DungeonState) => Value {
  const kept = derivedFromLatest(make);
  return (state) => (state === resting ? kept(state) : make(state));
}
