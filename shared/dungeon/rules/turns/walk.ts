import { xOf, yOf } from '../../../grid/cell.ts';
import { type Place, placeKey } from '../../../grid/footprint.ts';
import { exploredTiles } from '../../board/ground.ts';
import type { Stride } from '../../board/move-graph.ts';
import type { Mover } from '../../board/mover.ts';
import type { Deed } from '../../model/commands.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import type { DungeonState, Figure, Turn } from '../../model/state.ts';
import { moverOf } from '../board.ts';
import { enter } from '../figures/enter.ts';
import { isHero, isStanding, nameOf } from '../figures/stats.ts';
import { dueAmbush } from '../hazards/ambush.ts';
import { springsTrap } from '../hazards/trap-setting-off.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { pay } from './allowance.ts';
import { guardWindows } from './guard.ts';
import { noteInterruption } from './interruption.ts';

/** The walk along a path from where the figure stands, and the deed at its end. */
export function walkThen(state: DungeonState, figure: Figure, path: Place[], deed: Deed | null): Effect {
  return {
    kind: 'walk',
    figureId: figure.id,
    from: figure.place,
    path,
    explored: exploredTiles(state).length,
    deed,
  };
}

function halt(step: Step, figure: Figure, deed: Deed | null): void {
  if (isHero(figure)) announce(step, 'heroMoved');
  if (springsTrap(step, figure, 'unwilling')) return;
  const { movement = 0, bought = 0 } = step.state.turn?.allowance ?? {};
  // V8.3
  if (movement + bought === 0) step.queue({ kind: 'zone.look', figureId: figure.id });
  if (deed) step.queue({ kind: 'deed', figureId: figure.id, deed, guardsAsked: false });
}

/** V3.1, V8.1: a move pauses at a reveal or an ambush, on the first space where that does no harm. */
function pathToPause(mover: Mover, from: Place, path: Place[]): Place[] {
  const pause = [from, ...path].findIndex((place) => mover.canStop(place) && !mover.isOnKnownTrap(place));
  return pause < 0 ? path : path.slice(0, pause);
}

function noteStride(turn: Turn, from: Place, { to, gait }: Stride): void {
  const [dx, dy] = [
    Math.sign(xOf(to.place.cell) - xOf(from.cell)),
    Math.sign(yOf(to.place.cell) - yOf(from.cell)),
  ];
  const keepsOn = turn.heading === undefined || (turn.heading?.[0] === dx && turn.heading[1] === dy);
  turn.heading = keepsOn && gait !== 'stairs' ? [dx, dy] : null;
  turn.moved = true;
}

/** Makes one step. Each is checked again, as anything may have happened since the last. */
export function walk(step: Step, figure: Figure, effect: EffectOf<'walk'>): void {
  const { state } = step;
  if (!isStanding(figure) || placeKey(figure.place) !== placeKey(effect.from)) {
    noteInterruption(state, figure.id);
    return;
  }
  const mover = moverOf(state, figure);
  const isPaused = exploredTiles(state).length !== effect.explored || dueAmbush(state) !== undefined;
  const path = isPaused ? pathToPause(mover, figure.place, effect.path) : effect.path;
  const deed = isPaused ? null : effect.deed;
  if (path.length < effect.path.length || (deed !== effect.deed && effect.deed?.type !== 'look'))
    step.log('log.pauses', { who: nameOf(state, figure) });

  const [next, ...rest] = path;
  const stride = next && mover.strideTo(figure.place, next);
  if (!stride || !pay(step, figure, { movement: stride.cost })) {
    if (next || isPaused) noteInterruption(state, figure.id);
    halt(step, figure, next ? null : deed);
    return;
  }
  if (state.turn) noteStride(state.turn, figure.place, stride);
  const onwards = walkThen(state, { ...figure, place: stride.to.place }, rest, deed);
  enter(step, figure, stride.to.place, stride.gait);
  // V5.3: only the last space of the path is one on which the player chose to stop.
  const stop = rest.length === 0 ? 'chosen' : 'unwilling';
  if (!springsTrap(step, figure, stop)) step.queue(...guardWindows(state, 'step'), onwards);
}
