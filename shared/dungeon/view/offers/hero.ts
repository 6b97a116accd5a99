import { areAdjacent } from '../../board/ground.ts';
import { featCard, itemCard } from '../../model/cards.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { ACTIONS, type Action, ORDERS, type OrderKind } from '../../model/vocabulary.ts';
import { isSearch, searchArea } from '../../rules/explore/search.ts';
import { speedOf } from '../../rules/figures/armour-and-speed.ts';
import { ranksOf } from '../../rules/figures/ranks.ts';
import { isOnBoard, nameOf } from '../../rules/figures/stats.ts';
import { EQUIP_PRICE, orderSwapCost } from '../../rules/handlers/heroes.ts';
import { knackOf } from '../../rules/handlers/knacks.ts';
import { type Seat, seesHand } from '../../rules/seats.ts';
import { actionAllowance } from '../../rules/turns/allowance.ts';
import type { Offer } from '../schema.ts';
import type { Planner } from './planner.ts';

const ACTION_ICONS: Record<Action, string> = {
  advance: 'walking-boot',
  battle: 'crossed-swords',
  run: 'run',
  ready: 'hourglass',
};

const ORDER_ICONS: Record<OrderKind, string> = {
  guard: 'guards',
  dodge: 'dodging',
  aim: 'bullseye',
  rest: 'campfire',
  searchTraps: 'wolf-trap',
  searchPassages: 'secret-door',
  revive: 'health-potion',
};

/** Reviving is offered on the fallen ally. */
const PANEL_ORDERS = ORDERS.filter((order) => order !== 'revive');

export function actionOffers(state: DungeonState, hero: Hero): Offer[] {
  const speed = speedOf(state, hero);
  return ACTIONS.map((action) => ({
    label: message(`offer.action.${action}`),
    detail: message(`detail.action.${action}`, {
      speed,
      double: actionAllowance(state, hero, 'run').movement,
    }),
    icon: ACTION_ICONS[action],
    command: { type: 'declare', action },
  }));
}

function describeOrder(
  state: DungeonState,
  hero: Hero,
  order: (typeof PANEL_ORDERS)[number],
): Omit<Offer, 'command'> {
  const look = {
    label: message(`offer.order.${order}`),
    detail: message(`detail.order.${order}`),
    icon: ORDER_ICONS[order],
  };
  return isSearch(order) ? { ...look, area: searchArea(state, hero) } : look;
}

export function orderOffers(planner: Planner, hero: Hero): Offer[] {
  return PANEL_ORDERS.map((order) => ({
    ...describeOrder(planner.state, hero, order),
    ...planner.onTheSpot({ type: 'order', order }),
  }));
}

export function swapOffers(state: DungeonState, hero: Hero): Offer[] {
  const cost = orderSwapCost(state, hero);
  if (cost === undefined || !hero.order) return [];
  return PANEL_ORDERS.filter((order) => order !== hero.order?.kind).map((order) => ({
    ...describeOrder(state, hero, order),
    detail: message('detail.swapOrder', { who: nameOf(state, hero), cost }),
    figureId: hero.id,
    command: { type: 'swapOrder', figureId: hero.id, order },
  }));
}

export function fatigueOffer(planner: Planner): Offer {
  const terms = planner.onTheSpot({ type: 'buyMovement' });
  return {
    label: message('offer.buyMovement'),
    detail: message('detail.buyMovement'),
    icon: 'sweat-drop',
    ...terms,
  };
}

/** Drinking and giving, which are paid for from the turn. */
export function itemDeedOffers(planner: Planner, hero: Hero): Offer[] {
  const { state } = planner;
  const neighbours = state.heroes.filter(
    (ally) => ally !== hero && isOnBoard(ally) && areAdjacent(state, [hero.place.cell], [ally.place.cell]),
  );
  const detail = message('detail.movement', { cost: 1 });
  return hero.items.flatMap((held, slot) => {
    const { name: item, icon, potion } = itemCard(state.setup.pack, held.id);
    const gifts = neighbours.map((ally): Offer => {
      const terms = planner.onTheSpot({ type: 'give', slot, ally: ally.id });
      // It has no cells, as a click on a friend seldom means a gift. It is made from the giver's sheet.
      return {
        label: message('offer.give', { item, ally: nameOf(state, ally) }),
        detail,
        icon,
        figureId: ally.id,
        ...terms,
      };
    });
    if (!potion) return gifts;
    return [
      {
        label: message('offer.drink', { item }),
        detail,
        icon,
        ...planner.onTheSpot({ type: 'drink', slot }),
      },
      ...gifts,
    ];
  });
}

export function gearOffers(state: DungeonState, hero: Hero): Offer[] {
  const detail = message('detail.movement', { cost: state.turn?.equipping ? 0 : EQUIP_PRICE.movement });
  return hero.items.flatMap(({ id, equipped }, slot): Offer[] => {
    const { name: item, icon } = itemCard(state.setup.pack, id);
    const label = message(equipped ? 'offer.pack' : 'offer.equip', { item });
    return [
      {
        label,
        detail,
        icon: equipped ? 'knapsack' : icon,
        command: { type: 'equip', slot, equipped: !equipped },
      },
      {
        label: message('offer.drop', { item }),
        detail: message('detail.drop'),
        icon: 'drop-weapon',
        command: { type: 'drop', slot },
      },
    ];
  });
}

export function featOffers(state: DungeonState, seat: Seat, hero: Hero): Offer[] {
  if (!seesHand(state, seat, hero.id)) return [];
  return [...new Set(hero.feats)].map((id) => {
    const feat = featCard(state.setup.pack, id);
    return {
      label: message('choice.named', { name: feat.name }),
      detail: message('choice.named', { name: feat.text }),
      icon: feat.icon,
      feat,
      command: { type: 'playFeat', feat: id },
    };
  });
}

export function knackOffers(state: DungeonState, hero: Hero): Offer[] {
  return [...ranksOf(state, hero).keys()]
    .flatMap((id) => {
      const knack = knackOf(state, hero, id);
      return knack ? { id, knack } : [];
    })
    .filter(({ knack }) => !(knack.atTurnStart && state.turn?.action))
    .map(({ id, knack: { label, detail, icon } }) => ({
      label: message(label),
      detail: message(detail),
      icon,
      command: { type: 'useAbility', ability: id },
    }));
}
