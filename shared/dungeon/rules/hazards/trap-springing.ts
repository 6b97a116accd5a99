import type { Cell } from '../../../grid/cell.ts';
import { isExplored, setTerrain, trapAt } from '../../board/ground.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { Figure, Hero, Trap } from '../../model/state.ts';
import { isStanding } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { offerAmbush } from './ambush.ts';
import { collapseUnder } from './collapsing.ts';
import { startWall } from './crushing-wall.ts';
import { sufferGround, sufferLiveTrap } from './ground.ts';
import { markDetected, removeTrap } from './traps.ts';

/** V5.4: once it is found or sprung, hidden lava is lava like any other. */
function layLava(step: Step, trap: Trap): void {
  removeTrap(step, trap);
  for (const cell of trap.cells) setTerrain(step.state, cell, 'lava');
}

export function springTrap(step: Step, figure: Figure, cell: Cell): void {
  const trap = trapAt(step.state, cell);
  if (!trap) return;
  if (isCollapsing(trap.kind)) {
    collapseUnder(step, figure, trap, trap.kind);
    return;
  }
  step.show({ kind: 'trap', cells: trap.cells });
  announce(step, 'trapSprung');
  if (trap.kind === 'ambush') offerAmbush(step, trap, null);
  else if (trap.kind === 'crushingWall') startWall(step, trap);
  else if (trap.kind === 'lava') {
    layLava(step, trap);
    if (isStanding(figure)) sufferGround(step, figure, false);
  } else {
    markDetected(step, trap);
    sufferLiveTrap(step, figure, trap);
  }
}

/** V3.9 */
export function findTrap(step: Step, searcher: Hero, trap: Trap): void {
  step.show({ kind: 'found', cells: trap.cells.filter((cell) => isExplored(step.state, cell)) });
  announce(step, 'trapFound');
  if (trap.kind === 'crushingWall') startWall(step, trap);
  else if (trap.kind === 'lava') layLava(step, trap);
  else if (trap.kind === 'ambush')
    step.queue({ kind: 'ambush.offer', figureId: searcher.id, cell: trap.cells[0] ?? searcher.place.cell });
  else markDetected(step, trap);
}
