import type { DungeonState } from '../../model/state.ts';

/** The figure has not done what the overlord asked, or was not the overlord's pick. Picking another will not end its turn. */
export function noteInterruption({ turn, phase }: DungeonState, figureId: string): void {
  if (phase === 'overlord' && turn?.figureId === figureId) turn.interrupted = true;
}

/** The overlord has picked another monster, so every interrupted turn waits until its figure is picked again. */
export function setTurnsAside(state: DungeonState): void {
  if (state.turn?.interrupted) {
    state.suspended.push(state.turn);
    state.turn = null;
  }
  for (const turn of state.suspended) turn.aside = true;
}

/** Gives a figure its suspended turn back, if it has one. */
export function resumeTurnOf(state: DungeonState, figureId: string): boolean {
  const suspended = state.suspended.find((turn) => turn.figureId === figureId);
  if (!suspended) return false;
  const { aside: _aside, interrupted: _interrupted, ...turn } = suspended;
  state.suspended = state.suspended.filter((other) => other !== suspended);
  state.turn = turn;
  return true;
}

/** An interruption is over: play goes back to whoever had it. */
export function resumeLatestTurn(state: DungeonState): boolean {
  const latest = state.suspended.at(-1);
  if (!latest || latest.aside) return false;
  resumeTurnOf(state, latest.figureId);
  noteInterruption(state, latest.figureId);
  return true;
}

/** Drops what is left of the active figure's walk, and the deed at its end. */
export function dropPlans(state: DungeonState): void {
  state.pending = state.pending.filter(({ kind }) => kind !== 'walk' && kind !== 'deed');
}
