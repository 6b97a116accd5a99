import type { Stand } from '../../board/move-graph.ts';
import type { Scene } from '../chart/scene.ts';
import { isHarmless, type Way, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { type Strike, strikesFrom } from '../fight/strikes.ts';
import { meansOf } from './means.ts';
import { FAIR_CHANCE } from './monster.ts';
import { PER_STEP_TAKEN, Positions, type Refuge } from './positions.ts';
import { isSafeOn } from './prospects.ts';
import type { Skills } from './skills.ts';
import { appraiserFor } from './targets.ts';
import { wardOf } from './temperament.ts';

/** One monster's turn: the attack that it makes, if any, and where it ends. */
export interface Move {
  strike: Strike | undefined;
  /** The walk, if it makes no attack. */
  way: Way | undefined;
  end: Stand;
}

/** A monster that has yet to strike picks its cover only among the places that cost it no turn. It goes through lava only if it must. */
function advancing(positions: Positions, ways: readonly Way[], here: Stand): readonly Way[] {
  const isNearer = ({ stand }: Way): boolean => positions.stepsFrom(stand) < positions.stepsFrom(here);
  const harmless = ways.filter(isHarmless);
  const open = harmless.some(isNearer) || !ways.some(isNearer) ? harmless : ways;
  const least = Math.min(...open.map(({ stand }) => positions.turnsLostOn(stand)));
  return open.filter(({ stand }) => positions.turnsLostOn(stand) <= least);
}

/** Weighs each attack together with the place that it leaves the monster in. One that `waits` keeps out of reach. */
export function bestMove(scene: Scene, skills: Skills, waits: boolean): Move {
  const { view, actor, here } = scene;
  const { movement, attacks, chooses } = meansOf(view, actor);
  const positions = new Positions(scene, skills, waits);
  const ways = waysWithin(scene, movement).filter((way) => !way.from || way.harm + way.burns < actor.life);
  const mustAdvance = attacks > 0 && !wardOf(scene);
  const walks = waits ? ways.filter(isHarmless) : mustAdvance ? advancing(positions, ways, here) : ways;
  const way = bestOf(
    walks,
    (each) => positions.meritOf(each.stand) - positions.injuryOn(each) - PER_STEP_TAKEN * each.cost,
  );
  const walk: Move = { strike: undefined, way, end: way?.stand ?? here };
  if (attacks === 0) return walk;

  const refugeAfter = (strike: Strike): Refuge => {
    const isSpent = chooses || strike.leaps;
    return positions.refugeFrom(strike.way.stand, isSpent ? 0 : Math.max(0, movement - strike.way.cost));
  };
  const strikes = strikesFrom(
    scene,
    chooses ? ways.slice(0, 1) : ways,
    appraiserFor(scene, skills),
    skills.usesAreas,
  )
    .filter(({ value }) => value > 0)
    .filter((strike) => !waits || isSafeOn(view, actor, refugeAfter(strike).stand.cells));
  const meritOf = (strike: Strike): number =>
    attacks * strike.value -
    positions.tollOn(strike) -
    positions.injuryOn(strike.way) -
    PER_STEP_TAKEN * strike.way.cost +
    (waits ? 0 : refugeAfter(strike).merit);
  const fair = strikes.filter(({ odds }) => odds.hit >= FAIR_CHANCE);
  // A poor shot is still taken on the way, if it costs no ground.
  const free = strikes.filter(
    (strike) => positions.turnsLostOn(refugeAfter(strike).stand) <= positions.turnsLostOn(walk.end),
  );
  const strike = bestOf(fair.length > 0 ? fair : free, meritOf);
  return strike ? { strike, way: undefined, end: refugeAfter(strike).stand } : walk;
}
