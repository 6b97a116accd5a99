import type { Message } from '../../../core/message.ts';
import type { Place } from '../../../grid/footprint.ts';
import { costOfPath } from '../../board/routes.ts';
import type { Deed } from '../../model/commands.ts';
import type { EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Allowance, DungeonState, Figure } from '../../model/state.ts';
import { armFor } from '../attack/arm.ts';
import { moverOf } from '../board.ts';
import { isEscort, isHero, isStanding, isSwallowed, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import {
  actionAllowance,
  buyMovement,
  type Price,
  pay,
  refuseHeld,
  refusePrice,
} from '../turns/allowance.ts';
import { guardWindows } from '../turns/guard.ts';
import { noteInterruption } from '../turns/interruption.ts';
import { declareAction } from '../turns/turn.ts';
import { walkThen } from '../turns/walk.ts';
import { ruleOf } from './index.ts';
import type { Doer } from './rule.ts';

/** The figure as it would be at the end of a path. A hero who moves loses an Aim order. */
export function afterWalking(figure: Figure, path: readonly Place[]): Figure {
  const place = path.at(-1);
  if (!place) return figure;
  return isHero(figure) && figure.order?.kind === 'aim'
    ? { ...figure, place, order: null }
    : { ...figure, place };
}

export function priceOf(deed: Deed, walkCost: number): Price {
  const { price } = ruleOf(deed);
  return { ...price, movement: (price.movement ?? 0) + walkCost };
}

/** Why the deed cannot be done from where the actor stands, whatever it has left to pay with. */
export function refuseOnTheSpot(doer: Doer, deed: Deed): Message | null {
  const rule = ruleOf(deed);
  const { actor } = doer;
  if (isSwallowed(actor) && deed.type !== 'attack') return message('refuse.swallowed');
  return (isHero(actor) && !isEscort(actor)) || rule.monstersToo
    ? rule.refuse(doer, deed)
    : message('refuse.heroesOnly');
}

function allowanceFor(state: DungeonState, figure: Figure, { declare }: Deed): Allowance | Message {
  const declared = state.turn?.allowance;
  if (declared) return declare ? message('refuse.alreadyDeclared') : declared;
  return declare ? actionAllowance(state, figure, declare) : message('refuse.declareFirst');
}

export function refuseDeed(doer: Doer, deed: Deed): Message | null {
  const { state, actor } = doer;
  const allowance = allowanceFor(state, actor, deed);
  if ('key' in allowance) return allowance;
  const path = deed.path ?? [];
  const mover = path.length > 0 ? moverOf(state, actor) : null;
  const cost = mover ? costOfPath(mover, actor.place, path) : 0;
  if (cost === null) return refuseHeld(state, actor, true) ?? message('refuse.noPath');
  const arrived = afterWalking(actor, path);
  if (mover && !mover.canStop(arrived.place)) return message('refuse.cannotStop');
  return (
    refuseOnTheSpot({ ...doer, actor: arrived }, deed) ??
    refusePrice(state, actor, allowance, priceOf(deed, cost))
  );
}

/** Where the deed gives up the action's own movement, the walk to it must be bought with fatigue first. */
function buyWalkIfExclusive(step: Step, figure: Figure, deed: Deed, path: readonly Place[]): void {
  const allowance = step.state.turn?.allowance;
  const { price } = ruleOf(deed);
  if (!allowance?.exclusive.some((expense) => expense !== 'movement' && price[expense])) return;
  const cost = costOfPath(moverOf(step.state, figure), figure.place, path) ?? 0;
  buyMovement(step, figure, allowance, Math.max(0, cost - allowance.bought));
}

export function setAbout(step: Step, figure: Figure, command: Deed): void {
  const { declare, path = [], ...rest } = command;
  const deed: Deed = rest;
  if (declare) declareAction(step, figure, declare);
  buyWalkIfExclusive(step, figure, deed, path);
  if (path.length > 0) step.queue(walkThen(step.state, figure, path, deed.type === 'move' ? null : deed));
  else step.queue({ kind: 'deed', figureId: figure.id, deed, guardsAsked: false });
}

/** Once it is down, guards who let it pass in the air are asked again. */
function swoop(step: Step, monster: Figure): void {
  const { state } = step;
  state.swooperId = monster.id;
  if (state.turn) state.turn.guardsAsked = [];
  step.log('log.swoops', { who: nameOf(state, monster) });
}

/** The deed is checked again, as the walk to it may have changed things. */
export function doDeed(step: Step, actor: Figure, { deed, guardsAsked }: EffectOf<'deed'>): void {
  const { state } = step;
  if (!isStanding(actor) || refuseOnTheSpot({ state, actor, seesSecrets: true }, deed)) {
    noteInterruption(state, actor.id);
    return;
  }
  if (deed.type === 'attack' && !guardsAsked) {
    if (armFor(state, actor, deed)?.swoops) swoop(step, actor);
    step.queue(...guardWindows(state, 'attack'), {
      kind: 'deed',
      figureId: actor.id,
      deed,
      guardsAsked: true,
    });
    return;
  }
  const rule = ruleOf(deed);
  if (pay(step, actor, rule.price)) rule.perform(step, actor, deed);
}
