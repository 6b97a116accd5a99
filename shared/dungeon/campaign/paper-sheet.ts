import { z } from 'zod';
import type { Message } from '../../core/message.ts';
import { itemCard } from '../model/cards.ts';
import { idSchema, type Pack } from '../model/content/schema.ts';
import { ATTACK_TYPES, DIE_IDS } from '../model/content/vocabulary.ts';
import { message } from '../model/messages/index.ts';
import { MAX_LEVEL, MAX_TRAIT_DICE, TRAINED_DICE } from '../model/prices.ts';
import { displacedBy } from '../rules/figures/equipment.ts';
import { campaignMessage } from './campaign.messages.ts';
import { payAdvances, withHero, withLines } from './company.ts';
import type { Company, RosterHero } from './records.ts';
import { isCamping } from './road.ts';
import { nameOf, withCardsFrom } from './roster.ts';
import { heldBy, MOST_CARRIED, refuseLevel } from './town/gear.ts';

export const MAX_COINS = 99_999;

/** All that a player writes on a hero's sheet. */
export const paperSheetSchema = z.strictObject({
  level: z.int().min(1).max(MAX_LEVEL),
  coins: z.int().min(0).max(MAX_COINS),
  traits: z.record(z.enum(ATTACK_TYPES), z.array(z.enum(DIE_IDS)).max(MAX_TRAIT_DICE)),
  items: z.array(z.strictObject({ id: idSchema, equipped: z.boolean() })).max(MOST_CARRIED),
  fallen: z.boolean(),
  /** The advance for the next scenario is not yet among the coins (V9.2). */
  advanceDue: z.boolean(),
});
export type PaperSheet = z.infer<typeof paperSheetSchema>;

export function paperSheetOf({ level, coins, traits, items, fate, advanceDue }: RosterHero): PaperSheet {
  return { level, coins, traits, items, fallen: fate === 'fallen', advanceDue };
}

/** The hero as the sheet has it, whether or not the rules allow that. */
export function asOnPaper(hero: RosterHero, { fallen, ...sheet }: PaperSheet): RosterHero {
  return { ...hero, ...sheet, fate: fallen ? 'fallen' : 'alive' };
}

/** For each item of the hero, why it cannot be equipped, if it is. Of two that clash, the later is refused. */
export function equipmentRefusals(pack: Pack, hero: RosterHero): (Message | null)[] {
  const held = heldBy(hero);
  return held.map(({ id, equipped }, slot) => {
    if (!equipped) return null;
    const item = itemCard(pack, id);
    const [rival] = displacedBy(pack, hero.cards.sheet, held.slice(0, slot), item);
    const other = rival && itemCard(pack, rival.id).name;
    return (
      refuseLevel(hero, item) ??
      (other ? campaignMessage('campaign.noRoomToEquip', { item: item.name, other }) : null)
    );
  });
}

export function refuseUnknownItem(pack: Pack, itemIds: readonly string[]): Message | null {
  const id = itemIds.find((each) => !pack.items.some((item) => item.id === each));
  return id === undefined ? null : message('refuse.unknownContent', { id });
}

export function refusePaperSheet(pack: Pack, hero: RosterHero, sheet: PaperSheet): Message | null {
  const dice = Object.values(sheet.traits).flat();
  if (!dice.every((die) => TRAINED_DICE.some((trained) => trained === die))) {
    return campaignMessage('campaign.notPowerDie');
  }
  const itemIds = sheet.items.map(({ id }) => id);
  return (
    refuseUnknownItem(pack, itemIds) ?? equipmentRefusals(pack, asOnPaper(hero, sheet)).find(Boolean) ?? null
  );
}

/** V9.10: there is no temple in camp, where those who fell are only unconscious. */
export function refuseFall({ campaign }: Company, sheet: Pick<PaperSheet, 'fallen'>): Message | null {
  return sheet.fallen && isCamping(campaign) ? campaignMessage('campaign.noFallInCamp') : null;
}

/** What `some` has more of than `others`, counting each copy. */
export function surplus<Value>(some: readonly Value[], others: readonly Value[]): Value[] {
  const left = [...some];
  for (const value of others) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  return left;
}

function differences(pack: Pack, before: RosterHero, after: RosterHero): Message[] {
  const who = nameOf(before);
  const idsOf = ({ items }: RosterHero): string[] => items.map(({ id }) => id);
  const lines = (['level', 'coins'] as const)
    .filter((field) => before[field] !== after[field])
    .map((field) =>
      campaignMessage(`campaign.log.corrects.${field}`, { who, from: before[field], to: after[field] }),
    );
  if (before.fate !== after.fate)
    lines.push(campaignMessage('campaign.log.corrects.fate', { who, fate: after.fate }));
  for (const [change, more, fewer] of [
    ['removed', before, after],
    ['added', after, before],
  ] as const) {
    for (const type of ATTACK_TYPES) {
      for (const die of surplus(more.traits[type], fewer.traits[type])) {
        lines.push(campaignMessage('campaign.log.corrects.die', { who, change, type, die }));
      }
    }
    for (const id of surplus(idsOf(more), idsOf(fewer))) {
      lines.push(
        campaignMessage('campaign.log.corrects.item', { who, change, item: itemCard(pack, id).name }),
      );
    }
  }
  return lines;
}

/** For a sheet that is not refused. Equipping alone is no correction, and leaves no line. */
export function correctSheet(pack: Pack, company: Company, hero: RosterHero, sheet: PaperSheet): Company {
  const after = withCardsFrom(pack, asOnPaper(hero, sheet));
  const lines = differences(pack, hero, after);
  if (lines.length === 0) return payAdvances(withHero(company, after));
  const corrected = withHero(company, { ...after, corrections: (hero.corrections ?? 0) + 1 });
  return payAdvances(
    withLines(corrected, campaignMessage('campaign.log.corrected', { who: nameOf(hero) }), ...lines),
  );
}
