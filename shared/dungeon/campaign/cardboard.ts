import { z } from 'zod';
import type { Message } from '../../core/message.ts';
import { inEveryLanguage } from '../../core/text.ts';
import { itemCard } from '../model/cards.ts';
import { idSchema, type Pack } from '../model/content/schema.ts';
import { SIDES } from '../model/vocabulary.ts';
import { campaignMessage } from './campaign.messages.ts';
import { partyLevel, refuseTeam, withLines } from './company.ts';
import { vitalsOf } from './departure.ts';
import { MAX_COINS, refuseUnknownItem, surplus } from './paper-sheet.ts';
import { payOut, type Settlement, type Survivor } from './payout.ts';
import { type Campaign, type Company, MAX_INTERLUDES, type Report, type RosterHero } from './records.ts';
import { briefOf, chapterReports, isCamping, isOver, nextLeg } from './road.ts';
import { nameOf } from './roster.ts';
import { MOST_CARRIED, receiving, without } from './town/gear.ts';

export const MAX_TITLE_LENGTH = 80;

const itemIds = z.array(idSchema).max(MOST_CARRIED);

/** What one hero brings back from the table. */
const lootSchema = z.strictObject({
  heroId: idSchema,
  standing: z.boolean(),
  /** Found in the dungeon. The reward and the advance are not among them. */
  coins: z.int().min(0).max(MAX_COINS),
  found: itemIds,
  /** Drunk, given or dropped. */
  spent: itemIds,
  /** What is left for the second half of an epic (V9.10). Each is full if it is left out. */
  life: z.int().min(1).optional(),
  fatigue: z.int().min(0).optional(),
});
export type Loot = z.infer<typeof lootSchema>;

/** A scenario that was played on cardboard. */
export const cardboardGameSchema = z.strictObject({
  /** Null for the campaign's next scenario. Any other has a title, and leaves the story where it is. */
  title: z.string().trim().min(1).max(MAX_TITLE_LENGTH).nullable(),
  winner: z.enum(SIDES),
  loot: z.array(lootSchema).max(8),
});
export type CardboardGame = z.infer<typeof cardboardGameSchema>;

/** Why this party cannot have played any scenario as it stands. */
export function refuseRecording({ campaign, heroes }: Company): Message | null {
  if (isOver(campaign)) return campaignMessage('campaign.over');
  const fallen = heroes.find(({ fate }) => fate !== 'alive');
  if (fallen) return campaignMessage('campaign.fallen', { who: nameOf(fallen) });
  return refuseTeam(heroes, campaign.mixedLevels);
}

export function refuseInterlude(campaign: Campaign): Message | null {
  if (isCamping(campaign)) return campaignMessage('campaign.epicFirst');
  const count = campaign.reports.length - chapterReports(campaign).length;
  return count < MAX_INTERLUDES
    ? null
    : campaignMessage('campaign.tooManyInterludes', { limit: MAX_INTERLUDES });
}

export function refuseHaul(
  hero: RosterHero,
  { found, spent }: Pick<Loot, 'found' | 'spent'>,
): Message | null {
  const who = nameOf(hero);
  const owned = hero.items.map(({ id }) => id);
  if (surplus(spent, owned).length > 0) return campaignMessage('campaign.notOwned', { who });
  const count = owned.length - spent.length + found.length;
  return count > MOST_CARRIED ? campaignMessage('campaign.armsFull', { who }) : null;
}

function refuseLoot(pack: Pack, { campaign, heroes }: Company, loot: Loot): Message | null {
  const hero = heroes.find(({ id }) => id === loot.heroId);
  if (!hero) return campaignMessage('campaign.notInParty');
  const { maxLife } = vitalsOf(campaign, hero);
  const { fatigue } = hero.cards.sheet;
  if ((loot.life ?? 0) > maxLife || (loot.fatigue ?? 0) > fatigue) {
    return campaignMessage('campaign.pastMaximum', { who: nameOf(hero), life: maxLife, fatigue });
  }
  return refuseUnknownItem(pack, loot.found) ?? refuseHaul(hero, loot);
}

export function refuseCardboardGame(
  pack: Pack,
  company: Company,
  { title, loot }: CardboardGame,
): Message | null {
  const { campaign, heroes } = company;
  const unpicked = nextLeg(campaign) ? null : campaignMessage('campaign.nothingPicked');
  const isEachHeroOnce =
    loot.length === heroes.length && heroes.every(({ id }) => loot.some(({ heroId }) => heroId === id));
  return (
    refuseRecording(company) ??
    (title === null ? unpicked : refuseInterlude(campaign)) ??
    (isEachHeroOnce ? null : campaignMessage('campaign.notInParty')) ??
    loot.map((each) => refuseLoot(pack, company, each)).find(Boolean) ??
    null
  );
}

function survivorFrom(pack: Pack, campaign: Campaign, hero: RosterHero, loot: Loot): Survivor {
  const lighter = loot.spent.reduce(without, hero);
  const { items } = loot.found.reduce((laden, id) => receiving(pack, laden, itemCard(pack, id)), lighter);
  const { maxLife } = vitalsOf(campaign, hero);
  const { life = maxLife, fatigue = hero.cards.sheet.fatigue } = loot;
  return {
    coins: hero.coins + loot.coins,
    traits: hero.traits,
    items,
    kills: 0,
    vitals: { maxLife, life: loot.standing ? life : 0, fatigue },
    found: loot.found,
  };
}

function placeInStory(
  campaign: Campaign,
  title: string | null,
): Pick<Report, 'chapter' | 'part' | 'title' | 'interlude'> {
  const leg = nextLeg(campaign);
  if (title !== null) {
    const chapter = leg?.chapter ?? campaign.definition.chapters.length;
    return { chapter, part: 0, title: inEveryLanguage(() => title), interlude: true };
  }
  if (!leg) throw new Error('A game was let through with no scenario to record.');
  return { chapter: leg.chapter, part: leg.part, title: briefOf(campaign, leg.scenarioId).title };
}

/** Pays a game that is not refused, exactly as one played here. `id` tells it from every other. */
export function recordCardboardGame(
  pack: Pack,
  company: Company,
  id: string,
  game: CardboardGame,
): Settlement {
  const { campaign, heroes } = company;
  const report = {
    saveId: id,
    ...placeInStory(campaign, game.title),
    level: partyLevel(heroes, campaign.mixedLevels),
    winner: game.winner,
    rounds: 0,
    cardboard: true as const,
  };
  function survivorOf(hero: RosterHero): Survivor | undefined {
    const loot = game.loot.find(({ heroId }) => heroId === hero.id);
    return loot && survivorFrom(pack, campaign, hero, loot);
  }
  const noted = withLines(company, campaignMessage('campaign.log.recorded', { title: report.title }));
  return payOut(noted, { pack, report, survivorOf });
}
