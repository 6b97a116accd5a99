import { heroCard, itemCard } from '../model/cards.ts';
import type { Pack } from '../model/content/schema.ts';
import { MAX_LEVEL, resurrectionPrice, rewardAt } from '../model/prices.ts';
import type { DungeonState, Hero } from '../model/state.ts';
import { maxFatigueOf } from '../rules/figures/stats.ts';
import { payAdvances } from './company.ts';
import type { Company, Report, RosterHero, Share } from './records.ts';
import { leadsToCamp, nextLeg } from './road.ts';
import { withCardsFrom } from './roster.ts';

/** A hero as a scenario ends, before any pay. With no life left, the hero has fallen. */
export interface Survivor extends Pick<RosterHero, 'coins' | 'traits' | 'items'> {
  kills: number;
  vitals: Share['vitals'];
  /** The ids of the items found. */
  found: readonly string[];
}

/** How a scenario ended, whether here or on cardboard. */
export interface Ending {
  pack: Pack;
  report: Omit<Report, 'shares'>;
  /** Undefined for one who did not play it, and who comes home unchanged. */
  survivorOf(hero: RosterHero): Survivor | undefined;
}

export interface Settlement {
  company: Company;
  report: Report;
}

/** `carriesOn`: an epic goes on, so the fallen are carried along and not brought back (V9.10). */
function shareOf({ pack, report }: Ending, carriesOn: boolean, hero: RosterHero, survivor: Survivor): Share {
  const { coins, kills, vitals, found } = survivor;
  const sheet = heroCard(pack, hero.hero);
  const standing = vitals.life > 0;
  const treasures = found.map((id) => itemCard(pack, id)).filter(({ source }) => source !== 'shop');
  return {
    heroId: hero.id,
    sheet: sheet.id,
    name: sheet.name,
    icon: sheet.icon,
    colour: sheet.colour,
    standing,
    kills,
    loot: coins - hero.coins,
    treasures: treasures.map(({ name, icon }) => ({ name, icon })),
    // V9.2 and V9.3
    reward: standing && report.winner === 'heroes' ? rewardAt(hero.level) : 0,
    levelBefore: hero.level,
    // V9.5
    level: Math.min(hero.level + 1, MAX_LEVEL),
    resurrection: standing || carriesOn ? 0 : resurrectionPrice(sheet),
    vitals,
  };
}

function comingHome(ending: Ending, carriesOn: boolean, hero: RosterHero, survivor: Survivor): RosterHero {
  const { coins, traits, found } = survivor;
  // B2.14: a relic stays with the adventure in which it was found.
  const items = survivor.items.filter(
    ({ id }) => carriesOn || !found.includes(id) || itemCard(ending.pack, id).source !== 'relic',
  );
  const { reward, level, standing, kills } = shareOf(ending, carriesOn, hero, survivor);
  const isFallen = !standing && !carriesOn;
  const { career } = hero;
  return withCardsFrom(ending.pack, {
    ...hero,
    level,
    coins: coins + reward,
    traits,
    items,
    fate: isFallen ? 'fallen' : 'alive',
    advanceDue: true,
    career: {
      scenarios: career.scenarios + 1,
      victories: career.victories + Number(ending.report.winner === 'heroes'),
      kills: career.kills + kills,
      falls: career.falls + Number(isFallen),
    },
  });
}

/** Rewards, levels and the next advances. */
export function payOut({ campaign, heroes }: Company, ending: Ending): Settlement {
  const carriesOn = leadsToCamp(campaign, ending.report);
  const party = heroes.map((hero) => ({ hero, survivor: ending.survivorOf(hero) }));
  const report: Report = {
    ...ending.report,
    shares: party.flatMap(({ hero, survivor }) =>
      survivor ? shareOf(ending, carriesOn, hero, survivor) : [],
    ),
  };
  const company = payAdvances({
    campaign: { ...campaign, reports: [...campaign.reports, report] },
    heroes: party.map(({ hero, survivor }) =>
      survivor ? comingHome(ending, carriesOn, hero, survivor) : hero,
    ),
  });
  return { company, report };
}

/** V9.10: a potion that is still to act is part of the state that an epic carries on. */
function vitalsAfter(state: DungeonState, carriesOn: boolean, figure: Hero): Share['vitals'] {
  const { life, fatigue, potion, extraLife = 0 } = figure;
  // Gear adds its own again in the next game.
  const maxLife = figure.maxLife - extraLife;
  if (!carriesOn || potion === null) return { maxLife, life, fatigue };
  // V1.3: the turn in which it was drunk has ended with the game.
  if (potion === 'vitality') return { maxLife, life, fatigue: maxFatigueOf(state, figure) };
  return { maxLife, life, fatigue, potion };
}

/** What a game makes of the company that set out on it, or null while it has no result. */
export function settle(company: Company, saveId: string, state: DungeonState): Settlement | null {
  const leg = nextLeg(company.campaign);
  if (!state.result || !leg) return null;
  const { pack, scenario, level } = state.setup;
  const { chapter, part } = leg;
  const { winner } = state.result;
  const report = {
    saveId,
    chapter,
    part,
    title: scenario.title,
    level,
    winner,
    rounds: state.round,
    ...(state.flags && { flags: [...state.flags] }),
  };

  function survivorOf(hero: RosterHero): Survivor | undefined {
    // The referee may have taken the hero out of the game.
    const figure = state.heroes.find(({ id }) => id === hero.hero);
    if (!figure) return undefined;
    return {
      coins: figure.coins,
      traits: figure.traits,
      items: figure.items.map(({ id, equipped }) => ({ id, equipped })),
      kills: figure.record.kills,
      vitals: vitalsAfter(state, leadsToCamp(company.campaign, report), figure),
      found: figure.items.map(({ id }) => id).filter((id) => !hero.items.some((held) => held.id === id)),
    };
  }

  return payOut(company, { pack, report, survivorOf });
}
