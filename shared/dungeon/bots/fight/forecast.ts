import type { Odds, Spread } from '../../board/odds.ts';
import { defenceOf, woundsFelt } from '../../board/sums.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { perObject } from '../memo.ts';
import { type Arm, armsOf } from './arms.ts';

/** Its mean wounds count none past the target's last. */
export type Forecast = Odds;

type Target = Pick<FigureView, 'id' | 'side' | 'armour' | 'traits' | 'life'>;

/** The range at which a shooter's strength is judged. */
const USUAL_RANGE = 2;
/** How much of an attack's merit lies in the chance of finishing its target. */
const KILL_SHARE = 0.3;

const spreadsBy = perObject((_arm: Arm) => new Map<string, (range: number) => Spread>());

/** An arm belongs to one view, in which each figure's defence stays the same. */
function spreadsAgainst(view: DungeonView, arm: Arm, target: Target): (range: number) => Spread {
  const known = spreadsBy(arm);
  const spreads =
    known.get(target.id) ?? arm.chances.against(defenceOf(target, target.armour, arm.side, view.options));
  known.set(target.id, spreads);
  return spreads;
}

/** What an attack is likely to do. `range` is what the roll must reach, or 0. */
export function forecast(view: DungeonView, arm: Arm, target: Target, range: number): Forecast {
  const spread = spreadsAgainst(view, arm, target)(range);
  const odds = { hit: spread[0] ?? 0, wounds: 0, kill: 0 };
  for (let dealt = 1; dealt < spread.length; dealt++) {
    const chance = spread[dealt] ?? 0;
    const wounds = woundsFelt(dealt, target.traits);
    odds.hit += chance;
    odds.wounds += chance * Math.min(wounds, target.life);
    if (wounds >= target.life) odds.kill += chance;
  }
  return odds;
}

/** How much of the work of felling the target an attack does, from 0 to 1. Wounded targets score higher. */
export function shareOfKill({ wounds, kill }: Forecast, target: FigureView): number {
  return ((1 - KILL_SHARE) * wounds) / target.life + KILL_SHARE * kill;
}

/** The wounds that a figure can hope to deal to that one with a well placed attack. */
export function woundsAgainst(
  view: DungeonView,
  attacker: FigureView,
  target: FigureView,
  range = USUAL_RANGE,
): number {
  const { id, side, armour, traits, maxLife } = target;
  const hale = { id, side, armour, traits, life: maxLife };
  const wounds = armsOf(view, attacker).reduce(
    (most, arm) => Math.max(most, forecast(view, arm, hale, arm.type === 'melee' ? 0 : range).wounds),
    0,
  );
  return wounds * (1 + (attacker.traits.attacksAgain ?? 0));
}

export function meanWoundsAgainst(
  view: DungeonView,
  attacker: FigureView,
  targets: readonly FigureView[],
): number {
  return sumOf(targets, (target) => woundsAgainst(view, attacker, target)) / Math.max(1, targets.length);
}
