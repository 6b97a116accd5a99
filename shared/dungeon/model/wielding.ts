import type { AbilityRanks, Item } from './content/schema.ts';
import { type AttackType, type DieId, POWER_DICE } from './content/vocabulary.ts';

export const MAX_POWER_DICE = 5;

export const roomForPowerDice = (dice: readonly DieId[]): number =>
  Math.max(0, MAX_POWER_DICE - dice.filter((die) => POWER_DICE.includes(die)).length);

function offHandBonus(worn: readonly Item[], wielded: Item | null, great?: Item): AbilityRanks | undefined {
  const isOneHandedBlade = (item: Item): boolean =>
    item === great || (item.slot === 'oneHand' && item.weapon?.type === 'melee');
  if (!wielded || !isOneHandedBlade(wielded)) return undefined;
  const hand = worn.indexOf(wielded);
  return worn.find((item, index) => index !== hand && isOneHandedBlade(item))?.weapon?.offHand;
}

/** What a hero rolls with one of the items worn, or with none for bare hands, and what the other hand adds. */
export function handling(
  traits: Readonly<Record<AttackType, readonly DieId[]>>,
  worn: readonly Item[],
  wielded: Item | null,
  /** A two-handed weapon that this hero holds in one hand. */
  great?: Item,
): { type: AttackType; dice: DieId[]; offHand: AbilityRanks | undefined } {
  const type = wielded?.weapon?.type ?? 'melee';
  const own = wielded?.weapon?.dice ?? ['red'];
  const dice = [...own, ...traits[type].slice(0, roomForPowerDice(own))];
  return { type, dice, offHand: offHandBonus(worn, wielded, great) };
}
