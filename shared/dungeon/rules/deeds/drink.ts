import { message } from '../../model/messages/index.ts';
import { itemInSlot, takeOut } from '../figures/inventory.ts';
import { heal } from '../figures/life.ts';
import { nameOf } from '../figures/stats.ts';
import { potionHealing } from '../turns/orders.ts';
import type { DeedRule } from './rule.ts';

export const drink: DeedRule<'drink'> = {
  price: { movement: 1 },

  refuse({ state, actor }, { slot }) {
    if (!itemInSlot(state, actor, slot)?.potion) return message('refuse.noItem');
    if (!actor.items[slot]?.equipped) return message('refuse.potionPacked');
    return state.turn?.drank ? message('refuse.onePotion') : null;
  },

  perform(step, hero, { slot }) {
    const { state } = step;
    const item = takeOut(step, hero, slot);
    if (!item?.potion) return;
    if (state.turn) state.turn.drank = true;
    step.log('log.drinks', { who: nameOf(state, hero), item: item.name });
    // A new potion ends any that is still active.
    hero.potion = item.potion === 'healing' ? null : item.potion;
    if (item.potion === 'healing') heal(step, hero, potionHealing(state));
  },
};
