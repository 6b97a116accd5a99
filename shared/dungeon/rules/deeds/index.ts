import type { Deed } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero, Treasure } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { beginAttack } from '../attack/sequence.ts';
import { shotFor } from '../attack/targeting.ts';
import { openChest, treasureAt } from '../explore/loot.ts';
import { heroById, nameOf } from '../figures/stats.ts';
import { buyMovement } from '../turns/allowance.ts';
import { placeOrder, refuseOrder, refuseRevival } from '../turns/orders.ts';
import { freeFromWeb, give } from './allies.ts';
import { door } from './door.ts';
import { drink } from './drink.ts';
import { dropObject, takeObject, useObject } from './objects.ts';
import type { DeedRule } from './rule.ts';
import { lever, look } from './surroundings.ts';

const chestUnder = (state: DungeonState, hero: Hero): Treasure | undefined =>
  treasureAt(state, hero).find(({ kind }) => kind === 'chest');

const DEEDS: { [Type in Deed['type']]: DeedRule<Type> } = {
  move: {
    price: {},
    monstersToo: true,
    refuse: (_doer, { path }) => (path?.length ? null : message('refuse.noPath')),
    perform: () => {},
  },
  attack: {
    price: { attacks: 1 },
    monstersToo: true,
    refuse: ({ state, actor }, deed) => shotFor(state, actor, deed).refusal,
    perform: (step, actor, deed) => beginAttack(step, actor, deed),
  },
  chest: {
    price: { movement: 2 },
    refuse: ({ state, actor }) => (chestUnder(state, actor) ? null : message('refuse.noChest')),
    perform(step, hero) {
      const chest = chestUnder(step.state, hero);
      if (chest) openChest(step, hero, chest);
    },
  },
  order: {
    price: { orders: 1 },
    refuse({ state, actor }, { order, ally }) {
      if (actor.order) return message('refuse.hasOrder', { who: nameOf(state, actor) });
      return order === 'revive'
        ? refuseRevival(state, actor, heroById(state, ally))
        : refuseOrder(state, actor, order);
    },
    perform: (step, hero, { order, ally }) =>
      placeOrder(step, hero, order, order === 'revive' ? (ally ?? null) : null),
  },
  buyMovement: {
    price: {},
    refuse({ state, actor }) {
      if (hasTrait(state, actor, 'buysNoMovement'))
        return message('refuse.buysNoMovement', { who: nameOf(state, actor) });
      if (actor.fatigue === 0) return message('refuse.noFatigue', { who: nameOf(state, actor), cost: 1 });
      return state.turn?.allowance?.fatigueLimit === 0 ? message('refuse.fatigueLimit') : null;
    },
    perform(step, hero) {
      const allowance = step.state.turn?.allowance;
      if (allowance) buyMovement(step, hero, allowance, 1);
    },
  },
  door,
  look,
  lever,
  useObject,
  takeObject,
  dropObject,
  give,
  freeFromWeb,
  drink,
};

/** The caller checks `monstersToo` before it hands the rule a monster. */
export const ruleOf = (deed: Deed): DeedRule<Deed['type'], Figure> =>
  DEEDS[deed.type] as DeedRule<Deed['type'], Figure>;

export const isDeed = (command: { type: string }): command is Deed => Object.hasOwn(DEEDS, command.type);
