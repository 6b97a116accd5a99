import type { Deed } from '../../model/commands.ts';
import type { Action } from '../../model/vocabulary.ts';
import { pathOf, type Way, walking, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { type Strike, strikesFrom } from '../fight/strikes.ts';
import { gap } from '../figures.ts';
import { canWalk, mustChoose, type TurnView } from '../turn.ts';
import { canCharge, straightWays } from './charge.ts';
import { AIMED, bestOrder } from './orders.ts';
import type { Outlook } from './outlook.ts';

/** What an action gives, or what is left of the one declared. */
interface Means {
  declare?: Action;
  movement: number;
  /** Movement that fatigue could buy. */
  buyable: number;
  attacks: number;
  orders: number;
  walksOrStrikes: boolean;
  /** A stunned hero who places an order does nothing else. */
  walksOrOrders: boolean;
}

export interface Plan {
  score: number;
  /** Null to stay put and do nothing. */
  deed: Deed | null;
  strike?: Strike;
  /** The movement points that would be left for a potion. */
  spare: number;
}

const FATIGUE_WORTH = 0.16;
/** For a step that is kept for after the attack. */
const SPARE_STEP = 0.02;
/** Against a monster with a great deal of life, a good blow is worth less than a few steps. */
const TELLING_BLOW = 2;
const SLIGHT_WORTH = 1;

function meansOf({ hero, sheet }: Outlook, turn: TurnView): Means[] {
  const walks = canWalk(hero);
  if (!turn.declares) {
    const [movement, buyable] = walks ? [turn.movement, turn.buyable] : [0, 0];
    const walksOrOrders = turn.exclusive.includes('orders');
    return [{ ...turn, movement, buyable, walksOrStrikes: mustChoose(turn), walksOrOrders }];
  }

  const action = (declare: Action, attacks: number): Means => ({
    declare,
    ...(walks ? sheet.moves[declare] : { movement: 0, buyable: 0 }),
    attacks,
    orders: declare === 'ready' ? 1 : 0,
    walksOrStrikes: declare === 'ready',
    walksOrOrders: false,
  });
  return [action('battle', 2), action('advance', 1), action('run', 0), action('ready', 0)];
}

const tiring = (way: Way, movement: number): number => FATIGUE_WORTH * Math.max(0, way.cost - movement);

const declaring = ({ declare }: Means): { declare?: Action } => (declare ? { declare } : {});

/** A second attack is as good as the first, unless the first kills and there is nobody else to strike. */
function secondAttack(strike: Strike, strikes: readonly Strike[]): number {
  const others = strikes.filter(({ way, target }) => way === strike.way && target !== strike.target);
  const { kill } = strike.odds;
  return (1 - kill) * strike.value * 1.15 + kill * Math.max(0, ...others.map(({ value }) => value));
}

function attackPlan(outlook: Outlook, means: Means, strikes: readonly Strike[]): Plan | undefined {
  const movement = means.walksOrStrikes ? 0 : means.movement;
  const possible = strikes.filter(({ way, value }) => value > 0 && way.cost <= movement + means.buyable);
  const scoreOf = (strike: Strike): number => {
    const { way, value } = strike;
    const place = outlook.errand.kind === 'hunt' ? outlook.comfort(way) - way.harm / 2 : outlook.rate(way);
    const more = means.attacks > 1 ? secondAttack(strike, possible) : 0;
    const aim = outlook.hero.order === 'aim' && !way.from ? AIMED * value : 0;
    return value + more + aim + place - tiring(way, movement) + SPARE_STEP * Math.max(0, movement - way.cost);
  };
  const strike = bestOf(possible, scoreOf);
  if (!strike) return undefined;
  const spare = movement + means.buyable - strike.way.cost;
  return { score: scoreOf(strike), deed: { ...strike.command(), ...declaring(means) }, strike, spare };
}

/** A straight Run, after which the hero's power gives the attack. */
function chargePlan(outlook: Outlook, run: Means): Plan | undefined {
  const ways = straightWays(outlook.scene, run.movement + run.buyable).filter((way) => outlook.mayGo(way));
  const blows = strikesFrom(outlook.scene, ways, outlook.appraise, false).filter(
    ({ way, target }) => gap(way.stand.cells, target.cells) === 1,
  );
  const plan = attackPlan(outlook, { ...run, attacks: 1 }, blows);
  if (!plan?.strike) return undefined;
  // The attack ends the Run, so no step is left over.
  const score = plan.score - SPARE_STEP * Math.max(0, run.movement - plan.strike.way.cost);
  return { ...plan, score, spare: 0, deed: { type: 'move', path: pathOf(plan.strike.way), declare: 'run' } };
}

function movePlan(outlook: Outlook, means: Means, ways: readonly Way[], toBeat: number): Plan | undefined {
  const { movement, buyable } = means;
  const scoreOf = (way: Way): number =>
    way.cost > movement + buyable ? -Infinity : outlook.rate(way) - tiring(way, movement);
  const way = bestOf(ways, scoreOf);
  if (!way) return undefined;
  const score = scoreOf(way);
  const spare = movement + buyable - way.cost;
  const mayOrder = means.orders > 0 && !(means.walksOrOrders && way.from);
  const placed = mayOrder ? bestOrder(outlook, way.stand, toBeat - score) : undefined;
  if (!placed)
    return { score, spare, deed: way.from && { type: 'move', path: pathOf(way), ...declaring(means) } };
  const deed: Deed = { type: 'order', order: placed.order, ...walking(way), ...declaring(means) };
  return { score: score + placed.worth, deed, spare };
}

/** An attack in hand is not passed up for a walk that can follow it, nor for a walk up to its very target. */
function mustStrike({ party, errand, isFallingBack }: Outlook, means: Means, { strike }: Plan): boolean {
  if (!strike || (isFallingBack && strike.way.from)) return false;
  if (!means.declare) return !means.walksOrStrikes && !party.isHurried;
  const isFighting = errand.kind === 'hunt' || errand.kind === 'hold';
  return isFighting && strike.odds.wounds >= TELLING_BLOW && strike.value < SLIGHT_WORTH;
}

/** The best use of the hero's turn, or of what is left of it. */
export function bestPlan(outlook: Outlook, turn: TurnView): Plan {
  const options = meansOf(outlook, turn);
  const reach = (means: Means): number => means.movement + means.buyable;
  const ways = waysWithin(outlook.scene, Math.max(...options.map(reach))).filter((way) => outlook.mayGo(way));
  const strikingReach = Math.max(...options.map((means) => (means.attacks > 0 ? reach(means) : -1)));
  const strikingWays = ways.filter(({ cost }) => cost <= strikingReach);
  const strikes = strikingReach < 0 ? [] : strikesFrom(outlook.scene, strikingWays, outlook.appraise);
  let best: Plan = { score: -Infinity, deed: null, spare: 0 };
  const consider = (plan: Plan | undefined): void => {
    if (plan && plan.score > best.score) best = plan;
  };
  for (const means of options) {
    // Falling back takes a move, which Battle does not give.
    const mayStrike = !outlook.isFallingBack || means.declare !== 'battle';
    if (means.attacks > 0 && mayStrike) consider(attackPlan(outlook, means, strikes));
    if (means.declare === 'run' && !outlook.isFallingBack && canCharge(outlook.hero))
      consider(chargePlan(outlook, means));
    if (means.declare !== 'battle' && !mustStrike(outlook, means, best))
      consider(movePlan(outlook, means, ways, best.score));
  }
  return best;
}
