import type { TownAction } from '../../campaign/town-actions.ts';
import { itemCard } from '../../model/cards.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { levelToEquip, resalePrice } from '../../model/prices.ts';
import type { Veteran } from '../../model/setup.ts';
import { PACK_SIZE } from '../../rules/figures/equipment.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { BELT_SIZE, bestLoadout, bestWorth, type Wearer, without } from '../heroes/loadout.ts';
import { itemsInUse, mainTrait, trainingFor, wearerOf } from './training.ts';

/** Gear must make a hero this much better for each 100 coins. A power die does about as well. */
const LEAST_RETURN = 0.03;

const priceOf = ({ price = 0 }: Item): number => price;
const healingFirst = (potions: readonly Item[]): Item[] =>
  potions.toSorted((a, b) => Number(b.potion === 'healing') - Number(a.potion === 'healing'));

/** What a hero will own on leaving, and the coins left. */
class Basket {
  gear: Item[];
  potions: Item[];
  /** Finds that are above the hero's level for now (V10.6). */
  readonly forLater: Item[];
  private readonly wearer: Wearer;
  private readonly owned: Item[];
  private readonly purse: number;
  private readonly shop: Item[];
  private readonly sells: boolean;

  constructor(pack: Pack, hero: Veteran, town: boolean) {
    this.wearer = wearerOf(pack, hero);
    this.owned = hero.items.map(({ id }) => itemCard(pack, id));
    this.purse = hero.coins;
    this.sells = town;
    const suits = ({ weapon }: Item): boolean => !weapon || weapon.type === mainTrait(hero.traits);
    this.shop = town ? itemsInUse(pack).filter((item) => item.source === 'shop' && suits(item)) : [];
    const gear = this.owned.filter(({ potion }) => !potion);
    this.gear = bestLoadout(
      this.wearer,
      gear.filter((item) => levelToEquip(item) <= hero.level),
    );
    this.potions = healingFirst(this.owned.filter(({ potion }) => potion)).slice(0, BELT_SIZE + 1);
    const someday = bestLoadout(this.wearer, gear).filter((item) => levelToEquip(item) > hero.level);
    this.forLater = someday.slice(0, PACK_SIZE - 1);
  }

  get bought(): Item[] {
    return without([...this.gear, ...this.potions], this.owned);
  }

  get spare(): Item[] {
    return without(this.owned, [...this.gear, ...this.potions, ...this.forLater]);
  }

  get coins(): number {
    return this.purse + (this.sells ? sumOf(this.spare, resalePrice) : 0) - sumOf(this.bought, priceOf);
  }

  /** Buys what does most for the hero, as long as it is worth its price. */
  buyGear(isWanted: (item: Item) => boolean): void {
    for (;;) {
      const { wearer, gear, coins } = this;
      const now = bestWorth(wearer, gear);
      const gain = (item: Item): number =>
        bestWorth(wearer, [...gear, item]) / now - 1 - (LEAST_RETURN * priceOf(item)) / 100;
      const affordable = this.shop.filter((item) => !item.potion && priceOf(item) <= coins && isWanted(item));
      const best = bestOf(affordable, gain);
      if (!best || gain(best) <= 0) return;
      this.gear = bestLoadout(wearer, [...gear, best]);
    }
  }

  buyHealing(wanted: number): void {
    const healing = this.shop.find(({ potion }) => potion === 'healing');
    const lacks = (): boolean => this.potions.filter(({ potion }) => potion === 'healing').length < wanted;
    while (healing && lacks() && priceOf(healing) <= this.coins)
      this.potions = healingFirst([...this.potions, healing]).slice(0, BELT_SIZE + 1);
  }
}

const each = (kind: 'sell' | 'buy' | 'stow' | 'equip' | 'drop', items: readonly Item[]): TownAction[] =>
  items.map(({ id }) => ({ kind, item: id }));

/**
 * What a bot does between two scenarios, in order: a weapon, a healing potion, other gear, more potions, then
 * power dice. With no town (V9.10) it only sorts its gear and trains.
 */
export function adviseShopping(pack: Pack, hero: Veteran, { town }: { town: boolean }): TownAction[] {
  const basket = new Basket(pack, hero, town);
  if (!basket.gear.some(({ weapon }) => weapon)) basket.buyGear(({ weapon }) => weapon !== undefined);
  basket.buyHealing(1);
  basket.buyGear(() => true);
  basket.buyHealing(BELT_SIZE);
  const type = basket.gear.find(({ weapon }) => weapon)?.weapon?.type ?? mainTrait(hero.traits);
  const dice = trainingFor(hero.traits, type, basket.coins).bought;

  const worn = hero.items.flatMap(({ id, equipped }) => (equipped ? itemCard(pack, id) : []));
  const wanted = [...basket.gear, ...basket.potions.slice(0, BELT_SIZE)];
  const room = PACK_SIZE - basket.forLater.length - Math.max(0, basket.potions.length - BELT_SIZE);
  const cheapestLast = basket.spare.toSorted((a, b) => resalePrice(b) - resalePrice(a));
  return [
    ...each('stow', without(worn, wanted)),
    ...(town ? each('sell', basket.spare) : each('drop', cheapestLast.slice(room))),
    // What is bought is equipped at once, as there is room for it by then.
    ...each('equip', without(without(wanted, worn), basket.bought)),
    ...each('buy', basket.bought),
    ...dice.map((die): TownAction => ({ kind: 'train', type, die })),
  ];
}
