import { useMemo } from 'react';
import { veteranAt } from '../../../shared/dungeon/bots/outfit/gear-table.ts';
import { heroCard, itemCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { isVeteran, type NewGame } from '../../../shared/dungeon/model/setup.ts';
import { armourWith, speedWith } from '../../../shared/dungeon/rules/figures/equipment.ts';
import { type Outfit, outfit, printedTraits } from '../../../shared/dungeon/rules/party.ts';
import type { PrintedHero } from '../../../shared/routes/print.ts';
import type { Draft } from './draft.ts';

export type Member = NewGame['party'][number];

export const hasLevelGear = ({ level, gear }: Draft): boolean => level > 1 && gear === 'level';

/** The party as it will set out: with what it has bought, or with the gear and training of its level. */
export function useMembers(pack: Pack, draft: Draft): Member[] {
  const { party, level } = draft;
  const seasoned = hasLevelGear(draft);
  return useMemo(
    () => (seasoned ? party.map(({ hero }) => veteranAt(pack, hero, level)) : party),
    [pack, party, level, seasoned],
  );
}

export function printedMember(pack: Pack, member: Member): PrintedHero {
  const { coins, items } = outfitOf(pack, member);
  const { level, traits } = isVeteran(member)
    ? member
    : { level: 1, traits: printedTraits(heroCard(pack, member.hero)) };
  const held = items.map(({ item, equipped }) => ({ id: item.id, equipped }));
  return { hero: member.hero, level, coins, traits, items: held, player: null, fallen: false };
}

export function outfitOf(pack: Pack, member: Member): Outfit {
  if (!isVeteran(member)) return outfit(pack, member);
  const card = heroCard(pack, member.hero);
  const items = member.items.map(({ id, equipped }) => ({ item: itemCard(pack, id), equipped }));
  const worn = items.filter(({ equipped }) => equipped).map(({ item }) => item);
  return {
    coins: member.coins,
    armour: armourWith(card, worn, member.traits.melee.length),
    speed: speedWith(card, worn),
    items,
  };
}
