import type { Item } from '../../model/content/schema.ts';
import { type DieId, POWER_DICE, type Tier } from '../../model/content/vocabulary.ts';
import type { DungeonView, FigureView, SheetView } from '../../view/schema.ts';
import { rankOf, sheetOf } from '../figures.ts';
import { perObject } from '../memo.ts';
import { type Arm, type ArmSpec, armFrom, type Ranks, ranksAt } from './arm.ts';

export const MAX_POWER_DICE = 5;

/** An arm, and the `weapon` that names it in a command. */
export interface Wielded {
  arm: Arm;
  weapon: number | null;
}

/** What a hero brings to any weapon. */
export interface Wielder {
  tier: Tier;
  traits: SheetView['traits'];
  ranks: Ranks;
}

const isBlade = (item: Item | undefined): boolean =>
  item?.slot === 'oneHand' && item.weapon?.type === 'melee';

/** With no item, bare hands. */
export function heroArmSpec({ tier, traits, ranks }: Wielder, item?: Item, otherHand?: Item): ArmSpec {
  const weapon = item?.weapon;
  const type = weapon?.type ?? 'melee';
  const own: DieId[] = weapon?.dice ?? ['red'];
  const room = MAX_POWER_DICE - own.filter((die) => POWER_DICE.includes(die)).length;
  const offHand = isBlade(item) && isBlade(otherHand) ? otherHand?.weapon?.offHand : undefined;
  return {
    type,
    dice: [...own, ...traits[type].slice(0, Math.max(0, room))],
    ranks: ranksAt(tier, ranks, weapon?.abilities, offHand),
    surges: (weapon?.surges ?? []).map(({ cost, gives }) => ({ cost, gives: ranksAt(tier, gives) })),
  };
}

const ranksOn = ({ abilities }: FigureView): Ranks =>
  Object.fromEntries(abilities.map(({ id, rank }) => [id, rank]));

function abilityKey({ abilities }: FigureView): string {
  return abilities.reduce((key, { id, rank }) => key + id + rank, '');
}

let weaponsNumbered = 0;
const numberOf = perObject((_item: Item) => weaponsNumbered++);

function heroArms(view: DungeonView, hero: FigureView, { items, traits }: SheetView): Wielded[] {
  const { tier } = view;
  const slots = items.flatMap(({ item, equipped }, slot) => (equipped && item.weapon ? slot : []));
  const wield = (weapon: number | null, item?: Item, otherHand?: Item): Wielded => {
    const hands = `${item && numberOf(item)},${otherHand && numberOf(otherHand)}`;
    const key = `${tier};${hands};${traits[item?.weapon?.type ?? 'melee']};${abilityKey(hero)}`;
    const spec = (): ArmSpec => heroArmSpec({ tier, traits, ranks: ranksOn(hero) }, item, otherHand);
    return { weapon, arm: armFrom(view.dieFaces, key, spec) };
  };
  if (slots.length === 0) return [wield(null)];
  return slots.map((slot) =>
    wield(slot, items[slot]?.item, items[slots.find((other) => other !== slot) ?? -1]?.item),
  );
}

function monsterArms(view: DungeonView, monster: FigureView): Wielded[] {
  const { attack } = monster;
  if (!attack) return [];
  const spec = (): ArmSpec => {
    const morphed = rankOf(monster, 'morph') > 0 && !attack.dice.some((die) => view.dieFaces[die][0]?.miss);
    const chosen: DieId[] = morphed
      ? ['white', ...new Array(rankOf(monster, 'morph') - 1).fill('green')]
      : [];
    return { type: attack.type, dice: [...chosen, ...attack.dice], ranks: ranksOn(monster), surges: [] };
  };
  return [
    {
      weapon: null,
      arm: armFrom(view.dieFaces, `${attack.type};${attack.dice};${abilityKey(monster)}`, spec),
    },
  ];
}

const armsIn = perObject((_view: DungeonView) => new Map<FigureView, Wielded[]>());

/** Empty for an escort. */
export function armsOf(view: DungeonView, figure: FigureView): Wielded[] {
  const known = armsIn(view);
  if (!known.has(figure)) {
    const sheet = sheetOf(view, figure);
    known.set(figure, sheet ? heroArms(view, figure, sheet) : monsterArms(view, figure));
  }
  return known.get(figure) ?? [];
}

export const isShooter = (view: DungeonView, figure: FigureView): boolean =>
  armsOf(view, figure).some(({ arm }) => arm.type !== 'melee');
