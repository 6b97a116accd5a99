import type { Cell } from '../../../grid/cell.ts';
import { trapAt } from '../../board/ground.ts';
import type { TrapSpec } from '../../model/scenario/hazard-schema.ts';
import type { DungeonState, Trap } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import type { Step } from '../step.ts';

export function removeTrap(step: Step, trap: Trap): void {
  step.state.traps = step.state.traps.filter((other) => other !== trap);
  step.exposed ??= 'reveal';
  step.sightChanged = true;
}

export function markDetected(step: Step, trap: Trap): void {
  step.state.traps = step.state.traps.map((other) => (other === trap ? { ...trap, detected: true } : other));
  step.exposed ??= 'reveal';
}

export const specOf = (state: DungeonState, { spec }: Trap): TrapSpec | undefined =>
  spec === null ? undefined : state.setup.scenario.traps[spec];

/** V6.7 */
export function trapWounds(step: Step, usual: number): number {
  const extra = step.state.monsters.filter((monster) => hasTrait(step.state, monster, 'worsensTraps')).length;
  if (extra > 0) step.log('log.trickster', { extra });
  return usual + extra;
}

export function disarm(step: Step, cell: Cell): void {
  const trap = trapAt(step.state, cell);
  if (trap) removeTrap(step, trap);
}
