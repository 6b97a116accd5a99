import { z } from 'zod';
import type { Loot } from '../../../shared/dungeon/campaign/cardboard.ts';
import { vitalsOf } from '../../../shared/dungeon/campaign/departure.ts';
import { MAX_COINS } from '../../../shared/dungeon/campaign/paper-sheet.ts';
import type { Campaign, RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { type Bounds, readAmount } from './typed-amount.ts';

/** One hero's part of the form, with its numbers as typed. */
export const lootDraftSchema = z.object({
  standing: z.boolean(),
  coins: z.string(),
  life: z.string(),
  fatigue: z.string(),
  found: z.array(z.string()),
  /** Places in the hero's list of items. */
  spentSlots: z.array(z.int()),
});
export type LootDraft = z.infer<typeof lootDraftSchema>;

export function blankLoot(campaign: Campaign, hero: RosterHero): LootDraft {
  const { maxLife, fatigue } = vitalsOf(campaign, hero);
  return { standing: true, coins: '0', life: `${maxLife}`, fatigue: `${fatigue}`, found: [], spentSlots: [] };
}

export function boundsOf(campaign: Campaign, hero: RosterHero): Record<'coins' | 'life' | 'fatigue', Bounds> {
  return {
    coins: { min: 0, max: MAX_COINS },
    life: { min: 1, max: vitalsOf(campaign, hero).maxLife },
    fatigue: { min: 0, max: hero.cards.sheet.fatigue },
  };
}

/** A number that is refused at its field counts as left out. */
export function lootFrom(campaign: Campaign, hero: RosterHero, draft: LootDraft): Loot {
  const bounds = boundsOf(campaign, hero);
  return {
    heroId: hero.id,
    standing: draft.standing,
    coins: readAmount(draft.coins, bounds.coins) ?? 0,
    life: readAmount(draft.life, bounds.life) ?? bounds.life.max,
    fatigue: readAmount(draft.fatigue, bounds.fatigue) ?? bounds.fatigue.max,
    found: draft.found,
    spent: hero.items.filter((_, slot) => draft.spentSlots.includes(slot)).map(({ id }) => id),
  };
}
