import type { Cell } from '../../../grid/cell.ts';
import { liveTrapsUnder, soars } from '../../board/footing.ts';
import { isExplored, setTerrain, trapAt } from '../../board/ground.ts';
import { isWithin } from '../../board/obstacles.ts';
import type { TrapSpec } from '../../model/scenario/hazard-schema.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { DungeonState, Figure, Hero, Trap } from '../../model/state.ts';
import { hooksOf } from '../abilities/held.ts';
import { featWindows } from '../feats/windows.ts';
import { cellsOf, isHero, isOnBoard, isStanding, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { offerAmbush } from './ambush.ts';
import { collapseUnder } from './collapsing.ts';
import { isInWayOfWall, startWall } from './crushing-wall.ts';
import { sufferGround, sufferLiveTrap } from './ground.ts';

/** V6.20: how near a hero must be to cancel a trap with a feat. */
const DISARM_RADIUS = 3;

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
  const extra = hooksOf(step.state, step.state.monsters, 'worsensTraps').length;
  if (extra > 0) step.log('log.trickster', { extra });
  return usual + extra;
}

/** Gives the heroes nearby their chance to cancel a trap that a figure has set off. */
export function setGoing(step: Step, figure: Figure, trap: Trap): void {
  const { state } = step;
  const [cell = figure.place.cell] = trap.cells;
  const key = trap.kind === 'lava' ? 'log.hiddenLava' : (`log.${trap.kind}` as const);
  step.log(key, { who: nameOf(state, figure), trap: trap.kind });
  step.exposed ??= 'reveal';
  const near = state.heroes.filter((hero) => isWithin(state, [hero.place.cell], trap.cells, DISARM_RADIUS));
  step.queue(
    ...featWindows(near, 'trap', {
      unless: [{ kind: 'trap.spring', figureId: figure.id, cell }],
      instead: [{ kind: 'trap.disarm', cell }],
    }),
  );
}

/** V5.3: a figure is `unwilling` to stop where it only passes, is held up, or is put by force. */
type Stop = 'chosen' | 'unwilling';

function trapSetOffBy(state: DungeonState, figure: Figure, stop: Stop): Trap | undefined {
  // V5.6
  const live = soars(state, figure)
    ? undefined
    : liveTrapsUnder(state, cellsOf(state, figure)).find(({ detected }) => !detected);
  if (live || !isHero(figure)) return live;
  const under = trapAt(state, figure.place.cell);
  // V5.3
  if (under && isCollapsing(under.kind) && (!under.detected || stop === 'chosen')) return under;
  return state.traps.find((trap) => isInWayOfWall(state, trap, figure.place.cell));
}

/** Springs whatever trap the figure sets off where it now is. Gives true if there is one. */
export function springsTrap(step: Step, figure: Figure, stop: Stop): boolean {
  const trap = isOnBoard(figure) && trapSetOffBy(step.state, figure, stop);
  if (trap) setGoing(step, figure, trap);
  return Boolean(trap);
}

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

export function disarm(step: Step, cell: Cell): void {
  const trap = trapAt(step.state, cell);
  if (trap) removeTrap(step, trap);
}
