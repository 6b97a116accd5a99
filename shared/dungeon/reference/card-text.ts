import { formatText } from '../../core/format.ts';
import { type Language, textIn } from '../../core/text.ts';
import type { AbilityRanks, HeroCard, Item } from '../model/content/schema.ts';
import { ABILITY_IDS, type AbilityId, TIERS, type Tier } from '../model/content/vocabulary.ts';
import type { Power } from '../model/powers/schema.ts';
import { abilityText } from './abilities.ts';
import { attackWords, itemWords, slotWords } from './card-words.ts';
import { potionText } from './potions.ts';
import { powerText } from './powers/text.ts';

/** What a card says. The screen and the printed cards both read it here. */

export interface RankedAbility {
  id: AbilityId;
  rank: number;
}

export interface NamedText {
  name: string;
  description: string;
}

/** The abilities printed on a card, with the ranks that they have at a tier. */
export function printedAt(tier: Tier, ranks: AbilityRanks = {}): RankedAbility[] {
  return ABILITY_IDS.flatMap((id) => {
    const printed = ranks[id];
    const rank = Array.isArray(printed) ? printed[TIERS.indexOf(tier)] : printed;
    return rank ? [{ id, rank }] : [];
  });
}

export function describeAbility({ id, rank }: RankedAbility, language: Language): NamedText {
  const { name, description } = abilityText[id];
  return {
    name: formatText(name, language, { rank }),
    description: formatText(description, language, { rank }),
  };
}

export const describePower = (power: Power, language: Language): NamedText => ({
  name: textIn(power.name, language),
  description: textIn(powerText(power), language),
});

export function heroPowerTexts(hero: HeroCard, tier: Tier, language: Language): NamedText[] {
  return [
    ...printedAt(tier, hero.abilities).map((ability) => describeAbility(ability, language)),
    ...(hero.powers ?? []).map((power) => describePower(power, language)),
  ];
}

/** The line under an item's name, such as "Melee · Two hands". */
export function itemKindText(item: Item, language: Language): string {
  const kinds = [
    item.weapon && attackWords[item.weapon.type],
    item.rune && itemWords.rune,
    slotWords[item.slot],
  ];
  return kinds.flatMap((kind) => (kind ? [textIn(kind, language)] : [])).join(' · ');
}

/** No attack deals this many wounds to a hero. */
const WHOLE_BLOW = 99;

/** What an item does, apart from its attack, its abilities and its curse. */
export function itemEffectTexts(item: Item, language: Language): string[] {
  return [
    item.armour && formatText(itemWords.armour, language, { count: item.armour }),
    item.speedLimit && formatText(itemWords.speedLimit, language, { count: item.speedLimit }),
    item.forbidsRunes && formatText(itemWords.forbidsRunes, language),
    item.shield &&
      formatText(item.shield >= WHOLE_BLOW ? itemWords.wholeBlow : itemWords.shield, language, {
        count: item.shield,
      }),
    item.ward &&
      formatText(item.wardOn ? itemWords.wardOn : itemWords.ward, language, { face: item.wardOn ?? '' }),
    item.potion && formatText(potionText[item.potion], language),
    ...(item.powers ?? []).map((power) => describePower(power, language).description),
  ].filter((effect) => typeof effect === 'string');
}
