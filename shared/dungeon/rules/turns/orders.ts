import type { Message } from '../../../core/message.ts';
import { areAdjacent } from '../../board/ground.ts';
import { itemCard, tierIndexAt } from '../../model/cards.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { OrderKind } from '../../model/vocabulary.ts';
import { hasTrait } from '../abilities/held.ts';
import { searchForPassages, searchForTraps } from '../explore/search.ts';
import { heal } from '../figures/life.ts';
import { heroById, isStanding, maxFatigueOf, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';

/** V1.4 */
export const potionHealing = (state: DungeonState): number => 3 + tierIndexAt(state.setup.level);

const healingPotionSlot = (state: DungeonState, hero: Hero): number =>
  hero.items.findIndex((held) => itemCard(state.setup.pack, held.id).potion === 'healing');

/** V4.1 */
export function refuseRevival(state: DungeonState, hero: Hero, ally: Hero | undefined): Message | null {
  if (!ally || isStanding(ally)) return message('refuse.nobodyToRevive');
  const params = { who: nameOf(state, hero), ally: nameOf(state, ally) };
  if ([ally, hero].every((owner) => healingPotionSlot(state, owner) < 0))
    return message('refuse.noPotion', params);
  return areAdjacent(state, [hero.place.cell], [ally.place.cell])
    ? null
    : message('refuse.notBeside', params);
}

function revive(step: Step, hero: Hero, ally: Hero | undefined): void {
  const { state } = step;
  const who = nameOf(state, hero);
  if (!ally || refuseRevival(state, hero, ally)) {
    step.log('log.revivalFails', { who });
    return;
  }
  const owner = healingPotionSlot(state, ally) >= 0 ? ally : hero;
  owner.items = owner.items.toSpliced(healingPotionSlot(state, owner), 1);
  step.log('log.revives', { who, ally: nameOf(state, ally) });
  heal(step, ally, potionHealing(state));
  step.sightChanged = true;
}

/** V7.4 */
export function refuseOrder(state: DungeonState, hero: Hero, order: OrderKind): Message | null {
  const isForbidden = order === 'dodge' && hasTrait(state, hero, 'cannotDodge');
  return isForbidden ? message('refuse.orderForbidden', { who: nameOf(state, hero), order }) : null;
}

export function placeOrder(step: Step, hero: Hero, kind: OrderKind, ally: string | null): void {
  hero.order = { kind, ally };
  step.log(`log.order.${kind}`, { who: nameOf(step.state, hero) });
  announce(step, 'orderPlaced', kind);
}

/** What a placed order does as its hero's turn starts. Gives true if the turn can no longer be put aside. */
export function resolveOrder(step: Step, hero: Hero): boolean {
  const { order } = hero;
  if (!order || order.kind === 'aim') return false;
  hero.order = null;
  switch (order.kind) {
    case 'rest':
      hero.fatigue = maxFatigueOf(step.state, hero);
      step.log('log.rested', { who: nameOf(step.state, hero) });
      step.react('rests', hero);
      return false;
    case 'searchTraps':
      searchForTraps(step, hero);
      return true;
    case 'searchPassages':
      searchForPassages(step, hero);
      return true;
    case 'revive':
      revive(step, hero, heroById(step.state, order.ally));
      return true;
    default:
      return false;
  }
}
