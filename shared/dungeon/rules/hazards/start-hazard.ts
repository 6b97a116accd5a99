import type { Step } from '../step.ts';
import { startWall, wallOf } from './crushing-wall.ts';
import { numbered, replaceRoller } from './rollers.ts';
import { isMoving } from './track.ts';

/** For a trigger. */
export function startHazard(step: Step, name: string): void {
  const { state } = step;
  const boulder = state.rollers.find((roller) => roller.name === name && !isMoving(roller));
  if (boulder) {
    replaceRoller(step, boulder, numbered(state, { ...boulder, waits: false }));
    step.log('log.boulderStarts');
  }
  const wall = state.traps.find((trap) => wallOf(state, trap)?.name === name);
  if (wall) startWall(step, wall);
}
