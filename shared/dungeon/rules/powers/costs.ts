import type { Message } from '../../../core/message.ts';
import { message } from '../../model/messages/index.ts';
import type { Cost } from '../../model/powers/schema.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { Reckoner } from '../attack/reckoner.ts';
import { attackUnderWay } from '../attack/under-way.ts';
import { rolledTotals } from '../dice.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { discard, takeOut } from '../figures/inventory.ts';
import { isHero, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { afterPaying, pay, purseWith, refusePrice } from '../turns/allowance.ts';

/** The place of an equipped copy of the item. To be exhausted, it must be ready. */
function slotOf(figure: Figure, item: string | null, { exhaust }: Cost): number {
  if (!isHero(figure)) return -1;
  return figure.items.findIndex((held) => held.id === item && held.equipped && !(exhaust && held.exhausted));
}

/** The fatigue that is left once the movement is paid for, or why it cannot be. */
function afterMovement(state: DungeonState, figure: Figure, movement: number): number | Message {
  const fatigue = isHero(figure) ? figure.fatigue : 0;
  if (movement === 0) return fatigue;
  const allowance = state.turn?.figureId === figure.id ? state.turn.allowance : null;
  if (!allowance) return message('refuse.declareFirst');
  const left = afterPaying(purseWith(figure, allowance), { movement });
  return refusePrice(state, figure, allowance, { movement }) ?? (typeof left === 'string' ? 0 : left.fatigue);
}

function surgesLeft(state: DungeonState, figure: Figure): number {
  const underWay = attackUnderWay(state);
  if (underWay?.attacker.id !== figure.id || hasTrait(state, figure, 'spendsNoSurges')) return 0;
  return new Reckoner(state, figure, underWay).surgesIn(rolledTotals(state));
}

export function refuseCost(
  state: DungeonState,
  figure: Figure,
  cost: Cost,
  item: string | null,
): Message | null {
  const { fatigue = 0, movement = 0, life = 0, threat = 0 } = cost;
  const fatigueLeft = afterMovement(state, figure, movement);
  if (typeof fatigueLeft !== 'number') return fatigueLeft;
  if (fatigueLeft < fatigue)
    return message('refuse.noFatigue', { who: nameOf(state, figure), cost: fatigue });
  if (life > 0 && figure.life <= life) return message('refuse.lastLife', { who: nameOf(state, figure) });
  if (cost.surges && surgesLeft(state, figure) < cost.surges) return message('refuse.noSurges');
  if (state.threat < threat) return message('refuse.noThreat', { cost: threat });
  return (cost.exhaust || cost.discard) && slotOf(figure, item, cost) < 0
    ? message('refuse.exhausted')
    : null;
}

export function payCost(step: Step, figure: Figure, cost: Cost, item: string | null): void {
  const { state } = step;
  if (cost.movement) pay(step, figure, { movement: cost.movement });
  if (cost.halt && state.turn?.figureId === figure.id && state.turn.allowance)
    Object.assign(state.turn.allowance, { movement: 0, bought: 0, fatigueLimit: 0 });
  if (cost.surges && state.attack) state.attack.surgesSpent = (state.attack.surgesSpent ?? 0) + cost.surges;
  figure.life -= cost.life ?? 0;
  state.threat -= cost.threat ?? 0;
  if (!isHero(figure)) return;
  spendFatigue(step, figure, cost.fatigue ?? 0);
  const slot = slotOf(figure, item, cost);
  const held = figure.items[slot];
  if (held && cost.exhaust) figure.items = figure.items.with(slot, { ...held, exhausted: true });
  const spent = held && cost.discard && takeOut(step, figure, slot);
  if (spent) discard(state, spent);
}
