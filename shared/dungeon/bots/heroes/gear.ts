import { Recent } from '../../../core/memo.ts';
import type { Command } from '../../model/commands.ts';
import type { Item } from '../../model/content/schema.ts';
import { TIERS } from '../../model/content/vocabulary.ts';
import type { DungeonView, Offer, SheetView } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { figureIn } from '../figures.ts';
import { perObject } from '../memo.ts';
import { openOffers } from '../turn.ts';
import { BELT_SIZE, bestLoadout, type Wearer, without } from './loadout.ts';

/** A view shows speed and abilities with gear on, so the choice leaves them out lest it go round in circles. */
const USUAL_SPEED = 4;

/** A pack with this many things in it is given no more. */
const ROOMY_PACK = 2;

const wearerOf = (view: DungeonView, { figureId, traits }: SheetView): Wearer => ({
  card: {
    powers: figureIn(view, figureId)?.powers.flatMap(({ power, item }) => (item === null ? power : [])),
  },
  tier: view.tier,
  traits,
  abilities: {},
  faces: view.dieFaces,
  speed: USUAL_SPEED,
});

/** V10.6 */
const mayEquip = ({ level }: SheetView, { source }: Item): boolean =>
  level > 2 * TIERS.findIndex((tier) => tier === source);

const loadouts = perObject((_first: Item) => new Recent<string, Item[]>(200));

function wantedOf(view: DungeonView, sheet: SheetView, extra: readonly Item[] = []): Item[] {
  const items = [...sheet.items.map(({ item }) => item), ...extra].filter(
    (item) => !item.potion && mayEquip(sheet, item),
  );
  const [first] = items;
  if (!first) return [];
  const key = `${sheet.figureId};${view.tier};${Object.values(sheet.traits).join(';')};${items.map(({ id }) => id)}`;
  return loadouts(first).get(key, () => bestLoadout(wearerOf(view, sheet), items));
}

/** It is part of the best that the hero can wear from what it owns. */
export const needs = (view: DungeonView, sheet: SheetView, item: Item): boolean =>
  wantedOf(view, sheet).some(({ id }) => id === item.id);

/** The hero would wear it, and has room for it or for what it replaces. */
export function isBetterFor(view: DungeonView, sheet: SheetView, item: Item): boolean {
  const owned = sheet.items.map((held) => held.item);
  const packed = sheet.items.filter(({ equipped }) => !equipped).length;
  return packed < ROOMY_PACK && without(wantedOf(view, sheet, [item]), owned).length > 0;
}

/** While equipping is free: the best gear that the hero owns, and a full belt with healing first. */
export function changeGear(view: DungeonView, sheet: SheetView): Command | undefined {
  if (sheet.items.every(({ equipped }) => equipped)) return undefined;
  const worn = sheet.items.flatMap(({ item, equipped }) => (equipped ? item : []));
  const wanted = wantedOf(view, sheet);
  const packedPotions = sheet.items.flatMap(({ item, equipped }) => (!equipped && item.potion ? item : []));
  const hasRoom = worn.filter(({ potion }) => potion).length < BELT_SIZE;
  const potion = hasRoom ? bestOf(packedPotions, (item) => Number(item.potion === 'healing')) : undefined;
  const [missing] = without(wanted, worn);
  const unwanted = missing && without(worn, wanted).find((item) => !item.potion);
  const change = unwanted ?? missing ?? potion;
  if (!change) return undefined;
  const slot = sheet.items.findIndex(
    ({ item, equipped }) => item.id === change.id && equipped === Boolean(unwanted),
  );
  return openOffers(view, 'equip').find(({ command }) => command.type === 'equip' && command.slot === slot)
    ?.command;
}

/** V1.8: what is better than the hero's own is equipped, what suits a friend is packed, and the rest is turned into coins where it can be. */
export function keepOrCash(
  view: DungeonView,
  sheet: SheetView,
  item: Item,
  answers: readonly Offer[],
): Offer | undefined {
  const answer = (key: string): Offer | undefined => answers.find(({ label }) => label.key === key);
  const owned = sheet.items.map((held) => held.item);
  const isWanted = item.potion || without(wantedOf(view, sheet, [item]), owned).length > 0;
  const isForAFriend = (other: SheetView): boolean => other !== sheet && isBetterFor(view, other, item);
  const hasRoom = sheet.items.filter(({ equipped }) => !equipped).length < ROOMY_PACK;
  if (!isWanted && hasRoom && answer('choice.pack') && view.sheets.some(isForAFriend))
    return answer('choice.pack');
  return isWanted
    ? (answer('choice.equip') ?? answer('choice.pack'))
    : (answer('choice.cash') ?? answer('choice.pack'));
}

/** With the pack too full, what would be missed least. */
export function leastUseful(
  view: DungeonView,
  sheet: SheetView,
  answers: readonly Offer[],
): Offer | undefined {
  const wanted = wantedOf(view, sheet);
  const packed = sheet.items.flatMap(({ item, equipped }) => (equipped ? [] : item));
  const kinds = packed.filter((item, index) => packed.findIndex(({ id }) => id === item.id) === index);
  const use = (item: Item): number => {
    if (wanted.includes(item) || item.potion === 'healing') return 1000;
    return item.cursed ? -1 : (item.price ?? 250);
  };
  const least = bestOf(kinds, (item) => -use(item));
  return least && answers[kinds.indexOf(least)];
}
