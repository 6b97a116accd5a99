import { areTouching } from '../../board/board.ts';
import type { Stand } from '../../board/move-graph.ts';
import { isInLine } from '../../board/sight.ts';
import type { FigureView } from '../../view/schema.ts';
import type { Scene } from '../chart/scene.ts';
import { cellOf, gap, tokensOn } from '../figures.ts';
import { armsOf } from './arms.ts';
import { woundsAgainst } from './forecast.ts';

const LONGEST_SHOT = 8;
const FAR_AWAY = 24;
/** The steps that it takes, on the whole, to get sight of a figure that has hidden. */
const DETOUR = 2;

/** Gives the wounds that one foe could deal next turn to the figure on a stand. */
export function threatOf({ view, actor, ground }: Scene, foe: FigureView): (stand: Stand) => number {
  const arm = armsOf(view, foe)[0];
  const isMelee = arm?.type === 'melee';
  const reach = arm?.reach ?? LONGEST_SHOT;
  const isPinned = tokensOn(foe, 'web') > 0 || foe.heldBy.length > 0;
  // A hero can buy a step with fatigue, and has two attacks if that step is enough.
  const step = foe.side === 'heroes' && !isPinned ? 1 : 0;
  const stride = isPinned ? 0 : foe.speed + step;
  const aura = actor.traits.resistsScorching ? 0 : (foe.traits.scorches ?? 0);
  const byRange: number[] = [];
  const woundsAt = (spaces: number): number => {
    if (spaces > reach) return 0;
    const range = isMelee ? 1 : Math.max(1, spaces);
    byRange[range] ??= woundsAgainst(view, foe, actor, range);
    return byRange[range];
  };
  return (stand) => {
    const apart = gap(stand.cells, foe.cells);
    if (apart - stride > reach) return 0;
    const inSight = isInLine(ground, cellOf(foe), stand.place.cell);
    const advancing = woundsAt(apart - stride + (inSight ? 0 : isMelee ? 1 : DETOUR));
    const standing = foe.side === 'heroes' && inSight ? 2 * woundsAt(apart - step) : 0;
    const burns = aura > 0 && areTouching(ground, stand.cells, foe.cells) ? aura : 0;
    // Each further space leaves it less choice of where to strike from.
    return Math.max(advancing, standing) * (1 - 0.02 * apart) * (inSight ? 1 : 0.8) + burns;
  };
}

/** Gives about how many wounds the figure would take before its next turn, if it ended this one on a stand. */
export function dangerTo(scene: Scene): (stand: Stand) => number {
  const threats = scene.foes
    .filter((foe) => !foe.escort && gap(scene.actor.cells, foe.cells) < FAR_AWAY)
    .map((foe) => threatOf(scene, foe));
  return (stand) => threats.reduce((wounds, threat) => wounds + threat(stand), 0);
}
