import type { Message } from '../../core/message.ts';
import type { HeroCard } from '../model/content/schema.ts';
import { advanceAt, resurrectionPrice } from '../model/prices.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import { DEFAULT_OPTIONS, NO_BOTS } from '../model/setup.ts';
import { MAX_HEROES, MIN_HEROES } from '../rules/party.ts';
import { campaignMessage } from './campaign.messages.ts';
import type { CampaignDefinition } from './definition.ts';
import { type Brief, type Campaign, type Company, MAX_CHRONICLE_LINES, type RosterHero } from './records.ts';
import { isOver } from './road.ts';
import { nameOf, newRosterHero } from './roster.ts';

export function briefFrom({ id, title, summary, icon, outdoor, levels }: Scenario): Brief {
  return { id, title, summary, icon: icon ?? null, outdoor, levels };
}

/** A campaign that nobody has joined yet. */
export function newCampaign(id: string, definition: CampaignDefinition, scenarios: Scenario[]): Campaign {
  return {
    id,
    name: null,
    definition,
    briefs: scenarios.map(briefFrom),
    party: [],
    mixedLevels: false,
    options: DEFAULT_OPTIONS,
    bots: NO_BOTS,
    reports: [],
    chronicle: [],
  };
}

export function withLines({ campaign, heroes }: Company, ...lines: Message[]): Company {
  const added = lines.map((line) => ({ stop: campaign.reports.length, line }));
  const chronicle = [...campaign.chronicle, ...added].slice(-MAX_CHRONICLE_LINES);
  return { campaign: { ...campaign, chronicle }, heroes };
}

/** Takes up the story at a later chapter, counted from 0. */
export function startingAt(company: Company, firstChapter: number): Company {
  if (firstChapter === 0) return company;
  const line = campaignMessage('campaign.log.startsAt', { chapter: firstChapter + 1 });
  return withLines({ ...company, campaign: { ...company.campaign, firstChapter } }, line);
}

export function withHero({ campaign, heroes }: Company, hero: RosterHero): Company {
  return { campaign, heroes: heroes.map((member) => (member.id === hero.id ? hero : member)) };
}

function withHeroes({ campaign }: Company, heroes: RosterHero[]): Company {
  return { campaign: { ...campaign, party: heroes.map(({ id }) => id) }, heroes };
}

/** V9.2: once for each scenario, to every living hero who has one ahead. */
export function payAdvances(company: Company): Company {
  if (isOver(company.campaign)) return company;
  let paid = company;
  for (const hero of company.heroes.filter(({ advanceDue, fate }) => advanceDue && fate === 'alive')) {
    const coins = advanceAt(hero.level);
    paid = withHero(paid, { ...hero, coins: hero.coins + coins, advanceDue: false });
    paid = withLines(paid, campaignMessage('campaign.log.advance', { who: nameOf(hero), coins }));
  }
  return paid;
}

const levelsOf = (heroes: readonly RosterHero[]): number[] => heroes.map(({ level }) => level);

export const lowestLevel = (heroes: readonly RosterHero[]): number => Math.min(...levelsOf(heroes));

/** The level of the monsters and the treasure: the highest (V9.6), or the average (V9.7). */
export function partyLevel(heroes: readonly RosterHero[], mixedLevels: boolean): number {
  if (!mixedLevels || heroes.length === 0) return Math.max(1, ...levelsOf(heroes));
  return Math.round(levelsOf(heroes).reduce((sum, level) => sum + level) / heroes.length);
}

export function refuseSheet(others: readonly RosterHero[], sheet: HeroCard): Message | null {
  const isTaken = others.some(({ hero }) => hero === sheet.id);
  return isTaken ? campaignMessage('campaign.sheetTwice', { who: sheet.name }) : null;
}

/** V9.1, V9.6 and V9.7 */
export function refuseTeam(heroes: readonly RosterHero[], mixedLevels: boolean): Message | null {
  if (heroes.length > MAX_HEROES) return campaignMessage('campaign.partySize');
  for (const [index, hero] of heroes.entries()) {
    if (hero.fate === 'buried') return campaignMessage('campaign.buried', { who: nameOf(hero) });
    const twice = refuseSheet(heroes.slice(0, index), hero.cards.sheet);
    if (twice) return twice;
  }
  if (heroes.length < MIN_HEROES) return campaignMessage('campaign.partySize');
  const [lowest, highest] = [lowestLevel(heroes), Math.max(...levelsOf(heroes))];
  return mixedLevels || highest - lowest <= 1
    ? null
    : campaignMessage('campaign.levelGap', { lowest, highest });
}

function joiningLine(hero: RosterHero, isFromPaper: boolean): Message {
  const { level, coins, fate, items } = hero;
  const who = nameOf(hero);
  if (!isFromPaper) return campaignMessage('campaign.log.joins', { who, level });
  return campaignMessage('campaign.log.entered', { who, level, coins, fate, items: items.length });
}

/** Makes these heroes the party. `fromPaper` are those who have just been entered from a paper sheet. */
export function regroup(
  company: Company,
  heroes: RosterHero[],
  fromPaper: readonly RosterHero[] = [],
): Company {
  const outside = (group: RosterHero[]) => (hero: RosterHero) => !group.some(({ id }) => id === hero.id);
  const leavers = company.heroes.filter(outside(heroes));
  const joiners = heroes.filter(outside(company.heroes));
  return payAdvances(
    withLines(
      withHeroes(company, heroes),
      ...leavers.map((hero) => campaignMessage('campaign.log.leaves', { who: nameOf(hero) })),
      ...joiners.map((hero) => joiningLine(hero, fromPaper.includes(hero))),
    ),
  );
}

/** V9.8: only a fallen hero who is short of the price may sell dice, or give way to a new one. */
export function refuseUnlessShort(hero: RosterHero): Message | null {
  const who = nameOf(hero);
  if (hero.fate !== 'fallen') return campaignMessage('campaign.notFallen', { who });
  const coins = resurrectionPrice(hero.cards.sheet);
  return hero.coins < coins ? null : campaignMessage('campaign.canPay', { who, coins });
}

export function refuseSuccession({ heroes }: Company, fallen: RosterHero, sheet: HeroCard): Message | null {
  const others = heroes.filter(({ id }) => id !== fallen.id);
  return refuseUnlessShort(fallen) ?? refuseSheet(others, sheet);
}

/** V9.8: the player starts again, at the party's lowest level. */
export function succeed(
  company: Company,
  fallen: RosterHero,
  heir: { id: string; sheet: HeroCard },
): { company: Company; buried: RosterHero } {
  const level = lowestLevel(company.heroes);
  const newcomer = { ...newRosterHero(heir.id, heir.sheet, level), player: fallen.player };
  const heroes = company.heroes.map((hero) => (hero.id === fallen.id ? newcomer : hero));
  const line = campaignMessage('campaign.log.buried', { who: nameOf(fallen), other: heir.sheet.name, level });
  return {
    company: payAdvances(withLines(withHeroes(company, heroes), line)),
    buried: { ...fallen, fate: 'buried' },
  };
}
