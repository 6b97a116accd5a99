import type { Message } from '../../../core/message.ts';
import { message } from '../../model/messages/index.ts';
import type { Allowance, DungeonState, Expense, Figure } from '../../model/state.ts';
import type { Action } from '../../model/vocabulary.ts';
import { hasTrait, isImmune } from '../abilities/held.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { holdsOn } from '../figures/holds.ts';
import { figureById, isHero, nameOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import { addedTo } from '../powers/presence.ts';
import type { Step } from '../step.ts';

export type Price = Partial<Record<Expense, number>>;

/** What a figure has to pay with. */
export interface Purse {
  allowance: Allowance;
  fatigue: number;
}

export function allowanceOf(parts: Partial<Allowance>): Allowance {
  const { movement = 0, attacks = 0, orders = 0, exclusive = [], fatigueLimit = 0, bought = 0 } = parts;
  return { movement, attacks, orders, exclusive, fatigueLimit, bought };
}

function usualAllowance(speed: number, action: Action): Allowance {
  switch (action) {
    case 'run':
      return allowanceOf({ movement: 2 * speed, fatigueLimit: 2 });
    case 'battle':
      return allowanceOf({ attacks: 2, fatigueLimit: 1 });
    case 'advance':
      return allowanceOf({ movement: speed, attacks: 1, fatigueLimit: 1 });
    case 'ready':
      return allowanceOf({
        movement: speed,
        attacks: 1,
        orders: 1,
        exclusive: ['movement', 'attacks'],
        fatigueLimit: 1,
      });
  }
}

export function actionAllowance(state: DungeonState, figure: Figure, action: Action): Allowance {
  const usual = usualAllowance(speedOf(state, figure), action);
  if (action === 'run' && hasTrait(state, figure, 'cannotRun')) usual.movement /= 2;
  if (hasTrait(state, figure, 'buysNoMovement')) usual.fatigueLimit = 0;
  const extra = addedTo(state, figure, 'movement');
  // What a power adds is kept like bought movement, so that spending it gives up nothing.
  return extra > 0
    ? { ...usual, bought: extra }
    : { ...usual, movement: Math.max(0, usual.movement + extra) };
}

export const purseWith = (figure: Figure, allowance: Allowance): Purse => ({
  allowance,
  fatigue: isHero(figure) ? figure.fatigue : 0,
});

/** V1.2 */
export const buyableMovement = ({ allowance, fatigue }: Purse): number =>
  Math.min(allowance.fatigueLimit, fatigue);

export const movementIn = (purse: Purse): number =>
  purse.allowance.movement + purse.allowance.bought + buyableMovement(purse);

function spend(allowance: Allowance, expense: Expense, amount: number): void {
  if (amount === 0) return;
  allowance[expense] -= amount;
  if (!allowance.exclusive.includes(expense)) return;
  for (const other of allowance.exclusive.filter((rival) => rival !== expense)) allowance[other] = 0;
  allowance.exclusive = [];
}

/** The purse once the price is paid, or what it lacks. Fatigue buys only the movement that is missing. */
export function afterPaying(purse: Purse, price: Price): Purse | Expense {
  const allowance = { ...purse.allowance };
  for (const expense of ['attacks', 'orders'] as const) {
    if (allowance[expense] < (price[expense] ?? 0)) return expense;
    spend(allowance, expense, price[expense] ?? 0);
  }
  const due = price.movement ?? 0;
  const alreadyBought = Math.min(due, allowance.bought);
  const own = Math.min(due - alreadyBought, allowance.movement);
  const missing = due - alreadyBought - own;
  if (missing > buyableMovement(purse)) return 'movement';
  spend(allowance, 'movement', own);
  allowance.bought -= alreadyBought;
  allowance.fatigueLimit -= missing;
  return { allowance, fatigue: purse.fatigue - missing };
}

/** V6.12. The hold of V6.19 forbids only leaving the space. */
export function refuseHeld(state: DungeonState, figure: Figure, isLeaving: boolean): Message | null {
  const hold = holdsOn(state, figure).find(({ grip }) => isLeaving || grip === 'full');
  const holder = figureById(state, hold?.holderId);
  if (!holder) return null;
  return message(hold?.grip === 'full' ? 'refuse.grappled' : 'refuse.engaged', {
    who: nameOf(state, figure),
    holder: nameOf(state, holder),
  });
}

export function refusePrice(
  state: DungeonState,
  figure: Figure,
  allowance: Allowance,
  price: Price,
): Message | null {
  const cost = price.movement ?? 0;
  if (cost > 0 && tokenCount(figure, 'web') > 0 && !isImmune(state, figure, 'web'))
    return message('refuse.webbed', { who: nameOf(state, figure) });
  const held = cost > 0 && refuseHeld(state, figure, false);
  if (held) return held;
  const left = afterPaying(purseWith(figure, allowance), price);
  return typeof left === 'string' ? message(`refuse.no.${left}`, { who: nameOf(state, figure), cost }) : null;
}

function tire(step: Step, figure: Figure, amount: number): void {
  if (amount === 0 || !isHero(figure)) return;
  spendFatigue(step, figure, amount);
  step.log('log.buysMovement', { who: nameOf(step.state, figure), amount });
}

/** Only the action's own movement counts, and not what fatigue or a power has added. */
function withPayment(
  paid: Record<Expense, number>,
  before: Allowance,
  price: Price,
): Record<Expense, number> {
  const own = Math.min(before.movement, Math.max(0, (price.movement ?? 0) - before.bought));
  return {
    movement: paid.movement + own,
    attacks: paid.attacks + (price.attacks ?? 0),
    orders: paid.orders + (price.orders ?? 0),
  };
}

/** Pays from the active figure's turn. Gives false, and takes nothing, if it cannot. */
export function pay(step: Step, figure: Figure, price: Price): boolean {
  const { state } = step;
  const { turn } = state;
  if (!turn?.allowance || turn.figureId !== figure.id) return false;
  if (refusePrice(state, figure, turn.allowance, price)) return false;
  const purse = purseWith(figure, turn.allowance);
  const left = afterPaying(purse, price);
  if (typeof left === 'string') return false;
  tire(step, figure, purse.fatigue - left.fatigue);
  if (turn.paid) turn.paid = withPayment(turn.paid, turn.allowance, price);
  turn.allowance = left.allowance;
  turn.committed = true;
  if ('interrupted' in turn) delete turn.interrupted;
  turn.equipping = false;
  return true;
}

export function buyMovement(step: Step, figure: Figure, allowance: Allowance, amount: number): void {
  allowance.fatigueLimit -= amount;
  allowance.bought += amount;
  tire(step, figure, amount);
}
