import { woundsBySteps } from '../../rules/attack/steps.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { rankOf } from '../figures.ts';
import type { Arm } from './arm.ts';
import { armsOf } from './arms.ts';

export interface Forecast {
  hit: number;
  /** Mean wounds, counting none past the target's last. */
  wounds: number;
  kill: number;
}

type Target = Pick<FigureView, 'side' | 'armour' | 'abilities' | 'life' | 'soaring'>;

const STEALTH_HIT_CHANCE = 2 / 3;
export const SOARING_RANGE = 4;
/** The range at which a shooter's strength is judged. */
const USUAL_RANGE = 2;
/** How much of an attack's merit lies in the chance of finishing its target. */
const KILL_SHARE = 0.3;

const stepsUpTo = (easy: boolean): number[] =>
  Array.from({ length: 16 }, (_, past) => woundsBySteps(past, easy));
const STEPS = stepsUpTo(false);
const EASY_STEPS = stepsUpTo(true);

/** What an attack is likely to do. `range` is 0 where the roll need not reach. */
export function forecast(view: DungeonView, arm: Arm, target: Target, range: number): Forecast {
  const close = arm.type === 'magic' && range <= 1 ? arm.rank('closeMagicPierce') : 0;
  const pierce = rankOf(target, 'ironskin') > 0 ? 0 : arm.rank('pierce') + close;
  const armour = Math.max(0, target.armour - pierce);
  const steps = target.side === 'overlord' ? null : view.options.easySteps ? EASY_STEPS : STEPS;
  const tough = rankOf(target, 'tough');
  const luck = rankOf(target, 'stealth') > 0 ? STEALTH_HIT_CHANCE : 1;
  const needed = range > 0 && target.soaring ? range + SOARING_RANGE : range;
  const spread = arm.spread(needed, rankOf(target, 'fear'));
  const odds = { hit: 0, wounds: 0, kill: 0 };
  for (let damage = 0; damage < spread.length; damage++) {
    const chance = (spread[damage] ?? 0) * luck;
    odds.hit += chance;
    if (damage <= armour) continue;
    const dealt = steps ? (steps[damage - armour] ?? 5) : damage - armour;
    const wounds = Math.max(1, dealt - tough);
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
  const { side, armour, abilities, maxLife } = target;
  const hale = { side, armour, abilities, life: maxLife, soaring: false };
  const wounds = armsOf(view, attacker).reduce(
    (most, { arm }) => Math.max(most, forecast(view, arm, hale, arm.type === 'melee' ? 0 : range).wounds),
    0,
  );
  return wounds * (1 + rankOf(attacker, 'quickShot'));
}

export function meanWoundsAgainst(
  view: DungeonView,
  attacker: FigureView,
  targets: readonly FigureView[],
): number {
  return sumOf(targets, (target) => woundsAgainst(view, attacker, target)) / Math.max(1, targets.length);
}
