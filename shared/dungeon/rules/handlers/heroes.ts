import type { Message } from '../../../core/message.ts';
import { itemCard } from '../../model/cards.ts';
import { message } from '../../model/messages/index.ts';
import { levelToEquip } from '../../model/prices.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import { traitsOf } from '../abilities/held.ts';
import { endGame } from '../ending.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { refuseParting } from '../figures/dark-relics.ts';
import { mayEquip, refuseEquipping } from '../figures/equipment.ts';
import { drop, itemInSlot, setEquipped } from '../figures/inventory.ts';
import { cardOf, heroById, nameOf } from '../figures/stats.ts';
import { playsFigure } from '../seats.ts';
import { pay, refusePrice } from '../turns/allowance.ts';
import { placeOrder, refuseOrder } from '../turns/orders.ts';
import type { Handlers } from './handler.ts';

export const EQUIP_PRICE = { movement: 2 };

const side = (): Side => 'heroes';
const activeHero = (state: DungeonState): Hero | undefined => heroById(state, state.turn?.figureId);

export function orderSwapCost(state: DungeonState, hero: Hero): number | undefined {
  return traitsOf(state, hero).swapsOrders;
}

function refuseSlot(state: DungeonState, slot: number): Message | null {
  const hero = activeHero(state);
  if (!hero) return message('refuse.pickFigure');
  return hero.items[slot] ? refuseParting(itemInSlot(state, hero, slot)) : message('refuse.noItem');
}

export const heroes: Handlers<'equip' | 'drop' | 'swapOrder' | 'setGuardMode' | 'retreat'> = {
  equip: {
    side,
    refuse(state, { slot, equipped }) {
      const hero = activeHero(state);
      const held = hero?.items[slot];
      if (!hero || !held) return refuseSlot(state, slot);
      if (held.equipped === equipped) return message('refuse.noChange');
      const item = itemCard(state.setup.pack, held.id);
      if (equipped && !mayEquip(hero.level, item))
        return message('refuse.levelTooLow', { item: item.name, level: levelToEquip(item) });
      const unwearable = equipped
        ? refuseEquipping(state.setup.pack, cardOf(state, hero.id), hero.items, item)
        : refuseParting(item);
      if (unwearable) return unwearable;
      const { turn } = state;
      return turn?.allowance && !turn.equipping
        ? refusePrice(state, hero, turn.allowance, EQUIP_PRICE)
        : null;
    },
    perform(step, { slot, equipped }) {
      const { turn } = step.state;
      const hero = activeHero(step.state);
      const held = hero?.items[slot];
      if (!turn || !hero || !held) return;
      if (!turn.equipping) pay(step, hero, EQUIP_PRICE);
      turn.equipping = true;
      setEquipped(step, hero, held, equipped);
    },
  },

  drop: {
    side,
    refuse: (state, { slot }) => refuseSlot(state, slot),
    perform(step, { slot }) {
      const hero = activeHero(step.state);
      if (hero) drop(step, hero, slot);
    },
  },

  swapOrder: {
    side,
    figure: ({ figureId }) => figureId,
    refuse(state, { figureId, order }) {
      const hero = heroById(state, figureId);
      const cost = hero && orderSwapCost(state, hero);
      if (!hero?.order || cost === undefined || order === 'revive') return message('refuse.cannotSwap');
      if (hero.order.kind === order) return message('refuse.noChange');
      const forbidden = refuseOrder(state, hero, order);
      if (forbidden) return forbidden;
      return hero.fatigue < cost ? message('refuse.noFatigue', { who: nameOf(state, hero), cost }) : null;
    },
    perform(step, { figureId, order }) {
      const hero = heroById(step.state, figureId);
      if (!hero) return;
      const cost = orderSwapCost(step.state, hero) ?? 0;
      spendFatigue(step, hero, cost);
      step.log('log.swapsOrder', { who: nameOf(step.state, hero), cost });
      placeOrder(step, hero, order, null);
    },
  },

  setGuardMode: {
    side,
    figure: ({ figureId }) => figureId,
    anytime: true,
    refuse: (state, { figureId }) => (heroById(state, figureId) ? null : message('refuse.noFigure')),
    perform(step, { figureId, mode }) {
      const hero = heroById(step.state, figureId);
      if (hero) hero.guardMode = mode;
    },
  },

  retreat: {
    side,
    refuse(state, _command, seat) {
      const speaksFor = ({ id }: Hero): boolean =>
        playsFigure(state, seat, id) || state.bots.heroes.includes(id);
      return state.heroes.every(speaksFor) ? null : message('refuse.retreatTogether');
    },
    perform: (step) => endGame(step, 'overlord', message('result.retreat')),
  },
};
