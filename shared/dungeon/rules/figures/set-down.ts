import { type Place, placeAt } from '../../../grid/footprint.ts';
import type { Stride } from '../../board/move-graph.ts';
import type { Figure } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { cellsOf, heroInside } from './stats.ts';

export type Gait = Stride['gait'] | 'placed' | 'leap';

/** Moves a figure with no consequence but what it may now see. */
export function setDown(step: Step, figure: Figure, to: Place, gait: Gait): void {
  figure.place = { ...to };
  const swallowed = heroInside(step.state, figure);
  if (swallowed) swallowed.place = placeAt(to.cell);
  step.sightChanged = true;
  step.show({
    kind: 'step',
    figureId: figure.id,
    cells: cellsOf(step.state, figure),
    gait: gait === 'leap' ? 'jump' : gait,
  });
}
