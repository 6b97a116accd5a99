import FlatQueue from 'flatqueue';
import type { Place } from '../../../grid/footprint.ts';
import type { FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { isUp, rankOf } from '../figures.ts';
import { DETOUR_PER_WOUND } from './field.ts';
import type { Stand, Stride } from './gait.ts';
import type { Scene } from './scene.ts';

export interface Way {
  stand: Stand;
  cost: number;
  /** About how many wounds the ground deals on the way. */
  harm: number;
  /** And how many the foes' auras do. */
  burns: number;
  from: Way | null;
}

/** Crossing a marked trap is harmless, but leaves a pit or rubble to those behind. */
const PER_PERIL_CROSSED = 0.1;

const weightOf = (cost: number, harm: number): number => cost + harm * DETOUR_PER_WOUND;

function isBarred({ actor, gait, occupants, rolling, view }: Scene, { cells }: Stand): boolean {
  return cells.some((cell) => {
    if (rolling.includes(cell)) return true;
    const other = occupants.get(cell);
    if (!other || !isUp(other)) return false;
    return other.side === actor.side ? view.options.solidFriends : !gait.flies && !other.soaring;
  });
}

function isOpen(scene: Scene, from: Stand, { to, door, over }: Stride): boolean {
  if (door || isBarred(scene, to) || (over && isBarred(scene, over))) return false;
  return from.terrain !== 'pit' || to.terrain === 'pit' || scene.isFree(to);
}

function grapplersAgainst({ actor, foes, view }: Scene): FigureView[] {
  if (rankOf(actor, 'unstoppable') > 0 || actor.soaring) return [];
  return foes.filter((foe) => view.options.engagement || rankOf(foe, 'grapple') > 0);
}

/** The safest way to each stand on which the figure could stop. The first is to stay where it is. */
export function waysWithin(scene: Scene, budget: number): Way[] {
  const { gait, ground } = scene;
  const start: Way = { stand: scene.here, cost: 0, harm: 0, burns: 0, from: null };
  if (budget <= 0) return [start];
  const auras =
    rankOf(scene.actor, 'ironskin') > 0 ? [] : scene.foes.filter((foe) => rankOf(foe, 'aura') > 0);
  const grapplers = grapplersAgainst(scene);
  const ways: Way[] = [];
  const lightest = new Map<Stand, number>([[start.stand, 0]]);
  const queue = new FlatQueue<Way>();
  queue.push(start, 0);

  for (let weight = queue.peekValue(); weight !== undefined; weight = queue.peekValue()) {
    const way = queue.pop() as Way;
    const { stand } = way;
    if (weight > (lightest.get(stand) ?? 0)) continue;
    const canStop = way === start || scene.isFree(stand);
    if (canStop) ways.push(way);
    if (way.cost >= budget) continue;
    if (way !== start && grapplers.some(({ cells }) => ground.areAdjacent(stand.cells, cells))) continue;
    const crossing = weight + (scene.perils.has(stand.place.cell) ? PER_PERIL_CROSSED : 0);
    for (const stride of gait.stridesFrom(stand)) {
      const { to } = stride;
      const bare = crossing + weightOf(stride.cost, stride.harm);
      const toBeat = lightest.get(to) ?? Infinity;
      if (bare >= toBeat || way.cost + stride.cost > budget || !isOpen(scene, stand, stride)) continue;
      const burns = sumOf(auras, (foe) =>
        ground.areAdjacent(to.cells, foe.cells) ? rankOf(foe, 'aura') : 0,
      );
      const total = bare + weightOf(0, burns);
      if (total >= toBeat) continue;
      lightest.set(to, total);
      const cost = way.cost + stride.cost;
      queue.push(
        { stand: to, cost, harm: way.harm + stride.harm, burns: way.burns + burns, from: way },
        total,
      );
    }
  }
  return ways;
}

export function pathOf(way: Way): Place[] {
  const path: Place[] = [];
  for (let step = way; step.from; step = step.from) path.push(step.stand.place);
  return path.reverse();
}

/** The part of a command that walks this way first. */
export const walking = (way: Way): { path?: Place[] } => (way.from ? { path: pathOf(way) } : {});
