import type { AbilityRanks, Item, SurgeOption } from '../../content/schema.ts';
import { type AttackType, type DieId, POWER_DICE } from '../../content/vocabulary.ts';
import { blackDice, monsterKind, type Ranks, ranksAt, tierIndexAt } from '../content.ts';
import { isHero, monsterCard, ranksOf, wornBy } from '../figures/stats.ts';
import type { DungeonState, Figure, Hero } from '../state.ts';

export const MAX_POWER_DICE = 5;

/** What a figure attacks with. */
export interface Arm {
  /** Null for bare hands and monsters. */
  item: Item | null;
  type: AttackType;
  dice: DieId[];
  ranks: Ranks;
  surgeOptions: readonly SurgeOption[];
}

export const countPowerDice = (dice: readonly DieId[]): number =>
  dice.filter((die) => POWER_DICE.includes(die)).length;

const isOneHandedBlade = (item: Item): boolean => item.slot === 'oneHand' && item.weapon?.type === 'melee';

function offHandBonus(worn: readonly Item[], wielded: Item | null): AbilityRanks | undefined {
  if (!wielded || !isOneHandedBlade(wielded)) return undefined;
  const hand = worn.indexOf(wielded);
  return worn.find((item, index) => index !== hand && isOneHandedBlade(item))?.weapon?.offHand;
}

function heroArm(state: DungeonState, hero: Hero, weaponId: string | null): Arm {
  const worn = wornBy(state, hero);
  const item = worn.find(({ id }) => id === weaponId) ?? null;
  const weapon = item?.weapon;
  const type = weapon?.type ?? 'melee';
  const dice: DieId[] = [...(weapon?.dice ?? ['red'])];
  dice.push(...hero.traits[type].slice(0, Math.max(0, MAX_POWER_DICE - countPowerDice(dice))));
  // V6.20
  if (hero.potion === 'power') dice.push(...blackDice(Math.max(0, MAX_POWER_DICE - countPowerDice(dice))));
  const own = Object.fromEntries(ranksOf(state, hero));
  const ranks = ranksAt(state.setup.level, own, weapon?.abilities, offHandBonus(worn, item));
  return { item, type, dice, ranks, surgeOptions: weapon?.surges ?? [] };
}

export function armOf(state: DungeonState, attacker: Figure, weaponId: string | null): Arm {
  if (isHero(attacker)) return heroArm(state, attacker, weaponId);
  return {
    item: null,
    type: monsterKind(state.setup.pack, attacker.kind).attack,
    dice: [...monsterCard(state, attacker).dice[tierIndexAt(state.setup.level)]],
    ranks: ranksOf(state, attacker),
    surgeOptions: [],
  };
}

/** The arm that a command's `weapon` names, or null if that slot holds no equipped weapon. */
export function armInSlot(state: DungeonState, attacker: Figure, slot: number | null): Arm | null {
  if (slot === null) return armOf(state, attacker, null);
  const held = isHero(attacker) ? attacker.items[slot] : undefined;
  const arm = held?.equipped ? armOf(state, attacker, held.id) : null;
  return arm?.item?.weapon ? arm : null;
}

/** One slot for each different weapon in hand, or null for a figure that holds none. */
export function weaponSlots(state: DungeonState, attacker: Figure): (number | null)[] {
  const items = isHero(attacker) ? attacker.items : [];
  const slots = items.flatMap((held, slot) => {
    const isFirst = items.findIndex((other) => other.id === held.id && other.equipped) === slot;
    return isFirst && armInSlot(state, attacker, slot) ? [slot] : [];
  });
  return slots.length > 0 ? slots : [null];
}
