import { trapAt } from '../../board/ground.ts';
import { isWithin } from '../../board/obstacles.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { DungeonState, Figure, Trap } from '../../model/state.ts';
import { featWindows } from '../feats/stake.ts';
import { liveTrapsUnder, soars } from '../figures/footing.ts';
import { cellsOf, isHero, isOnBoard, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { isInWayOfWall } from './crushing-wall.ts';

/** V6.20: how near a hero must be to cancel a trap with a feat. */
const DISARM_RADIUS = 3;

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
