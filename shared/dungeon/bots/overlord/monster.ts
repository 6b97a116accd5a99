import { distance } from '../../../grid/cell.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { type Way, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { dangerTo } from '../fight/danger.ts';
import { type Strike, strikesFrom } from '../fight/strikes.ts';
import { gap } from '../figures.ts';
import { canWalk, END_TURN, mustChoose, openOffers, type TurnView } from '../turn.ts';
import { approach, injuryOn, withdraw } from './moves.ts';
import type { Skills } from './skills.ts';
import { appraiserFor } from './targets.ts';

const BOSS_TRICK_COST = 4;
/** What a step is worth to a monster that will use it to get away. */
const STEP_WORTH = 0.06;
/** What each wound is worth that it risks where it strikes from, or where it can get to after. */
const DANGER_WORTH = 0.03;
const ESCAPE_WORTH = 0.12;
/** The most of an attack's merit that it gives up to be safer. */
const MERIT_FOR_SAFETY = 0.5;
/** A worse shot is not taken by a monster that could go closer instead. */
export const FAIR_CHANCE = 0.25;
const LONGEST_ATTACK = 14;

function withdraws({ view, actor }: Scene, skills: Skills): boolean {
  if (skills.withdraws === 'none' || actor.traits.scorches || actor.traits.grapples) return false;
  if (skills.heedsTemperament && actor.temperament === 'guard') return false;
  if (skills.heedsTemperament && actor.temperament === 'skirmish') return true;
  return skills.withdraws === 'all' || isShooter(view, actor);
}

/** Gives the danger at the safest place that a monster could still get to after each strike. */
function dangerAfter(scene: Scene, ways: readonly Way[], movement: number): (strike: Strike) => number {
  const danger = dangerTo(scene);
  const refuges = ways
    .map(({ stand }) => ({ stand, wounds: danger(stand) }))
    .sort((a, b) => a.wounds - b.wounds);
  return ({ way }) =>
    refuges.find(({ stand }) => distance(stand.place.cell, way.stand.place.cell) <= movement - way.cost)
      ?.wounds ?? danger(way.stand);
}

function bestStrike(
  scene: Scene,
  ways: readonly Way[],
  movement: number,
  skills: Skills,
): Strike | undefined {
  const strikes = strikesFrom(scene, ways, appraiserFor(scene, skills), skills.usesAreas);
  const isWary = withdraws(scene, skills);
  const merit = ({ way, value }: Strike): number =>
    value - injuryOn(scene, way) - way.cost * (isWary ? STEP_WORTH : 0.001);
  const highest = strikes.reduce((most, strike) => Math.max(most, merit(strike)), 0);
  const good = strikes.filter((strike) => strike.value > 0 && merit(strike) >= highest - MERIT_FOR_SAFETY);
  if (!isWary || good.length < 2) return bestOf(good, merit);
  if (skills.plansEscape) {
    const danger = dangerAfter(scene, ways, movement);
    return bestOf(good, (strike) => merit(strike) - ESCAPE_WORTH * danger(strike));
  }
  const danger = dangerTo(scene);
  return bestOf(good, (strike) => merit(strike) - DANGER_WORTH * danger(strike.way.stand));
}

/** V2.5 */
export function aimFirst({ view, actor }: Scene, skills: Skills): Command | undefined {
  const isDue =
    skills.bossAims && actor.final && actor.order !== 'aim' && view.threat.current >= BOSS_TRICK_COST;
  return isDue ? openOffers(view, 'bossAim')[0]?.command : undefined;
}

export function monsterCommand(
  view: DungeonView,
  monster: FigureView,
  turn: TurnView,
  skills: Skills,
): Command {
  const scene = new Scene(view, monster);
  const movement = canWalk(monster) ? turn.movement : 0;
  if (
    turn.attacks === 0 &&
    !withdraws(scene, skills) &&
    scene.perilAt(scene.here) === 0 &&
    isEngaged(scene, 3)
  )
    return END_TURN;
  const ways = waysWithin(scene, movement);
  if (turn.attacks === 0) {
    const isThreatened = isEngaged(scene, LONGEST_ATTACK);
    return (isThreatened && withdraw(scene, ways, withdraws(scene, skills), skills)) || END_TURN;
  }
  const strike = bestStrike(scene, mustChoose(turn) ? ways.slice(0, 1) : ways, movement, skills);
  const closer =
    !strike || strike.odds.hit < FAIR_CHANCE ? approach(scene, ways, movement, skills) : undefined;
  if (closer || !strike) return closer ?? END_TURN;
  return aimFirst(scene, skills) ?? strike.command();
}

function isEngaged({ actor, foes }: Scene, within: number): boolean {
  return foes.some((foe) => gap(actor.cells, foe.cells) <= within);
}
