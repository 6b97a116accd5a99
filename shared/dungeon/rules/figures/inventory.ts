import { itemCard } from '../../model/cards.ts';
import type { HeroCard, Item } from '../../model/content/schema.ts';
import { isDeckCard } from '../../model/content/treasure-decks.ts';
import { message } from '../../model/messages/index.ts';
import { hasRoomFor } from '../../model/powers/gear.ts';
import { printedNumber } from '../../model/powers/printed.ts';
import type { Choice, DungeonState, Held, Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { isDarkRelic } from './dark-relics.ts';
import {
  displacedBy,
  equippedItems,
  mayEquip,
  packedCount,
  packSizeOf,
  refuseEquipping,
} from './equipment.ts';
import { cardOf, nameOf } from './stats.ts';

export function itemInSlot(state: DungeonState, hero: Hero, slot: number): Item | undefined {
  const held = hero.items[slot];
  return held && itemCard(state.setup.pack, held.id);
}

/** An Aim order ends when its hero moves or changes equipment. */
export function loseAim(step: Step, hero: Hero): void {
  if (hero.order?.kind !== 'aim') return;
  hero.order = null;
  step.log('log.aimLost', { who: nameOf(step.state, hero) });
}

/** Follows a change of gear: accessories that have lost their slot are put away, and life keeps to its new maximum. */
export function settleGear({ setup: { pack } }: DungeonState, hero: Hero, card: HeroCard): void {
  const isSpare = ({ id, equipped }: Held): boolean =>
    equipped && itemCard(pack, id).slot === 'other' && !isDarkRelic(itemCard(pack, id));
  for (
    let spare = hero.items.findLast(isSpare);
    spare && !hasRoomFor(card, equippedItems(pack, hero.items), 'other');
    spare = hero.items.findLast(isSpare)
  )
    hero.items = hero.items.with(hero.items.lastIndexOf(spare), { ...spare, equipped: false });
  const extraLife = printedNumber(equippedItems(pack, hero.items), 'maxLife');
  if (extraLife === (hero.extraLife ?? 0)) return;
  hero.maxLife = Math.max(1, hero.maxLife + extraLife - (hero.extraLife ?? 0));
  hero.life = Math.min(hero.life, hero.maxLife);
  hero.extraLife = extraLife;
}

export function setEquipped(step: Step, hero: Hero, held: Held, equipped: boolean): void {
  const { pack } = step.state.setup;
  const item = itemCard(pack, held.id);
  const displaced = equipped ? displacedBy(pack, cardOf(step.state, hero.id), hero.items, item) : [];
  hero.items = hero.items.map((each) => {
    if (each === held) return { ...each, equipped };
    return displaced.includes(each) ? { ...each, equipped: false } : each;
  });
  settleGear(step.state, hero, cardOf(step.state, hero.id));
  step.log(equipped ? 'log.equips' : 'log.packs', { who: nameOf(step.state, hero), item: item.name });
  if (item.slot !== 'potion') loseAim(step, hero);
  step.queue({ kind: 'pack.trim', figureId: hero.id });
}

export function takeOut(step: Step, hero: Hero, slot: number): Item | undefined {
  const item = itemInSlot(step.state, hero, slot);
  const held = hero.items[slot];
  hero.items = hero.items.toSpliced(slot, 1);
  if (held?.equipped && item?.slot !== 'potion') loseAim(step, hero);
  if (held?.equipped && item?.powers) {
    settleGear(step.state, hero, cardOf(step.state, hero.id));
    step.queue({ kind: 'pack.trim', figureId: hero.id });
  }
  return item;
}

export function discard(state: DungeonState, item: Item): void {
  if (isDeckCard(item)) state.discards = [...state.discards, item.id];
}

export function drop(step: Step, hero: Hero, slot: number): void {
  const item = takeOut(step, hero, slot);
  if (!item) return;
  discard(step.state, item);
  if (item.source === 'relic')
    step.state.treasure = [...step.state.treasure, { cell: hero.place.cell, kind: 'item', id: item.id }];
  step.log('log.drops', { who: nameOf(step.state, hero), item: item.name });
}

export function keep(step: Step, hero: Hero, item: Item, equip: boolean): void {
  const held = { id: item.id, equipped: false, exhausted: false };
  hero.items = [...hero.items, held];
  if (equip) setEquipped(step, hero, held, true);
  else step.queue({ kind: 'pack.trim', figureId: hero.id });
}

/** The weapon in hand is of a type that the hero adds more power dice to than the other. */
const suitsBetter = ({ traits }: Hero, { weapon: held }: Item, { weapon: other }: Item): boolean =>
  held !== undefined && other !== undefined && traits[held.type].length > traits[other.type].length;

/**
 * An item just received may be equipped for free. Where that can do no harm, the pack is not offered.
 * The advised answer comes first.
 */
export function keepingChoices(state: DungeonState, hero: Hero, item: Item): Choice[] {
  const { pack } = state.setup;
  const keeping = (equip: boolean): Choice['effects'] => [
    { kind: 'loot.keep', figureId: hero.id, item: item.id, equip },
  ];
  const equip: Choice = { label: message('choice.equip'), icon: item.icon, effects: keeping(true) };
  const stow: Choice = { label: message('choice.pack'), icon: 'knapsack', effects: keeping(false) };
  const card = cardOf(state, hero.id);
  if (isDarkRelic(item)) return [equip];
  if (!mayEquip(hero.level, item) || refuseEquipping(pack, card, hero.items, item)) return [stow];
  const displaced = displacedBy(pack, card, hero.items, item).map(({ id }) => itemCard(pack, id));
  const [first] = displaced;
  if (first && item.slot === 'potion') return [stow];
  if (first) {
    const swap = { ...equip, detail: message('detail.insteadOf', { item: first.name }) };
    return displaced.some((held) => suitsBetter(hero, held, item)) ? [stow, swap] : [swap, stow];
  }
  const hasDrawback = item.speedLimit !== undefined || (hero.order?.kind === 'aim' && item.slot !== 'potion');
  return hasDrawback ? [equip, stow] : [equip];
}

export function receive(step: Step, hero: Hero, item: Item): void {
  const prompt = message('ask.receive', { who: nameOf(step.state, hero), item: item.name });
  step.ask(
    { topic: 'receive', side: 'heroes', figureId: hero.id, item: item.id, prompt },
    keepingChoices(step.state, hero, item),
  );
}

export function trimPack(step: Step, hero: Hero): void {
  const { state } = step;
  if (packedCount(hero.items) <= packSizeOf(state.setup.pack, hero.items)) return;
  const choices = hero.items.flatMap((held, slot): Choice[] => {
    const isRepeat = hero.items.findIndex((other) => other.id === held.id && !other.equipped) !== slot;
    if (isRepeat) return [];
    const { name, icon } = itemCard(state.setup.pack, held.id);
    const effects: Choice['effects'] = [
      { kind: 'pack.drop', figureId: hero.id, slot },
      { kind: 'pack.trim', figureId: hero.id },
    ];
    return [{ label: message('offer.drop', { item: name }), icon, effects }];
  });
  const prompt = message('ask.packFull', { who: nameOf(state, hero) });
  step.ask({ topic: 'packFull', side: 'heroes', figureId: hero.id, prompt }, choices);
}
