import type { FigureView } from '../../view/schema.ts';
import type { Scene } from '../chart/scene.ts';
import { bestOf } from '../choosing.ts';
import { woundsAgainst } from '../fight/forecast.ts';
import { gap, monstersIn } from '../figures.ts';

/** How much more a hero is worth: for each monster already on it, as the easiest prey, or as the nearest to a boss. */
const ZEAL = { swarm: 0.1, hunt: 0.5, guard: 0.3 };
/** A guard looks after a boss within so many spaces, and keeps within so many. */
const WATCH = { finds: 8, keeps: 2 };

/** The hero whom this monster would fell in the fewest blows, of those not much further off than the nearest. */
export function preyOf({ view, actor, foes }: Scene): FigureView | undefined {
  const nearest = Math.min(...foes.map(({ cells }) => gap(cells, actor.cells)));
  const near = foes.filter(({ cells }) => gap(cells, actor.cells) <= nearest + actor.speed);
  return bestOf(near, (foe) => woundsAgainst(view, actor, foe) / foe.life);
}

/** The boss whom a guard looks after. */
export function wardOf({ view, actor }: Scene): FigureView | undefined {
  if (actor.temperament !== 'guard' || actor.rank === 'boss') return undefined;
  const bosses = monstersIn(view).filter(
    ({ rank, cells }) => rank === 'boss' && gap(cells, actor.cells) <= WATCH.finds,
  );
  return bestOf(bosses, ({ cells }) => -gap(cells, actor.cells));
}

/** How many spaces too far from its ward a guard would be there, once the ward has moved up too. */
export const strayingFrom = (ward: FigureView, cells: readonly number[]): number =>
  Math.max(0, gap(cells, ward.cells) - WATCH.keeps - (ward.done ? 0 : ward.speed));

/** The factor by which a monster's temperament makes it keener on that hero. */
export function zealFor(scene: Scene, target: FigureView): number {
  const { view, actor, foes } = scene;
  switch (actor.temperament) {
    case 'swarm': {
      const onIt = monstersIn(view).filter(
        ({ id, cells }) => id !== actor.id && gap(cells, target.cells) <= 1,
      );
      return 1 + ZEAL.swarm * onIt.length;
    }
    case 'hunt':
      return preyOf(scene) === target ? 1 + ZEAL.hunt : 1;
    case 'guard': {
      const ward = wardOf(scene);
      return ward && bestOf(foes, ({ cells }) => -gap(cells, ward.cells)) === target ? 1 + ZEAL.guard : 1;
    }
    default:
      return 1;
  }
}
