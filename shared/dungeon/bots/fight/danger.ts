import type { FigureView } from '../../view/schema.ts';
import type { Stand } from '../chart/gait.ts';
import type { Scene } from '../chart/scene.ts';
import { cellOf, gap, rankOf, tokensOn } from '../figures.ts';
import { armsOf, isShooter } from './arms.ts';
import { woundsAgainst } from './forecast.ts';

interface Threat {
  foe: FigureView;
  wounds: number;
  shoots: boolean;
  /** How far away it can strike from without moving. */
  reach: number;
  speed: number;
}

const SHOOTING_REACH = 4;
const FAR_AWAY = 24;

function threatOf(scene: Scene, foe: FigureView): Threat {
  const { view, actor } = scene;
  const shoots = isShooter(view, foe);
  const arm = armsOf(view, foe)[0]?.arm;
  const reach = shoots ? SHOOTING_REACH + (arm?.rank('range') ?? 0) : 1 + (arm?.rank('reach') ?? 0);
  const speed = tokensOn(foe, 'web') > 0 || foe.heldBy.length > 0 ? 0 : foe.speed;
  return { foe, wounds: woundsAgainst(view, foe, actor), shoots, reach, speed };
}

/** How many attacks a foe is likely to get in. A hero who need not move has two, and fatigue for a step. */
function attacksOn({ ground }: Scene, stand: Stand, { foe, shoots, reach, speed }: Threat): number {
  const apart = gap(stand.cells, foe.cells);
  const isHero = foe.side === 'heroes';
  const walk = apart - reach - (isHero ? 1 : 0);
  if (walk > speed) return 0;
  const inSight = ground.line(cellOf(foe), stand.place.cell) !== null;
  // Each further space leaves it less choice of where to strike from.
  const ease = (1 - 0.02 * apart) * (inSight ? 1 : shoots ? 0.6 : 0.8);
  return isHero && walk <= 0 && inSight ? 2 * ease : ease;
}

/** Gives about how many wounds the figure would take before its next turn, if it ended this one on a stand. */
export function dangerTo(scene: Scene): (stand: Stand) => number {
  const { actor, ground } = scene;
  const threats = scene.foes
    .filter((foe) => !foe.escort && gap(actor.cells, foe.cells) < FAR_AWAY)
    .map((foe) => threatOf(scene, foe));
  return (stand) => {
    let wounds = 0;
    for (const threat of threats) {
      wounds += threat.wounds * attacksOn(scene, stand, threat);
      const aura = rankOf(threat.foe, 'aura');
      if (aura > 0 && ground.areAdjacent(stand.cells, threat.foe.cells)) wounds += aura;
    }
    return wounds;
  };
}
