import { heroCard, itemCard } from '../model/cards.ts';
import type { DungeonState, Hero } from '../model/state.ts';
import type { Side } from '../model/vocabulary.ts';
import { maxFatigueOf } from '../rules/figures/stats.ts';
import { payAdvances } from './company.ts';
import { MAX_LEVEL, resurrectionPrice, rewardAt } from './prices.ts';
import type { Company, Report, RosterHero, Share } from './records.ts';
import { legAfter, nextLeg } from './road.ts';
import { withCardsFrom } from './roster.ts';

interface Ending {
  state: DungeonState;
  winner: Side;
  /** An epic goes on, so the fallen are carried along and not brought back (V9.10). */
  carriesOn: boolean;
}

/** V9.10: a potion that is still to act is part of the state that an epic carries on. */
function vitalsAfter({ state, carriesOn }: Ending, figure: Hero): Share['vitals'] {
  const { life, maxLife, fatigue, potion } = figure;
  if (!carriesOn || potion === null) return { maxLife, life, fatigue };
  // V1.3: the turn in which it was drunk has ended with the game.
  if (potion === 'vitality') return { maxLife, life, fatigue: maxFatigueOf(state, figure) };
  return { maxLife, life, fatigue, potion };
}

function shareOf(ending: Ending, hero: RosterHero, figure: Hero): Share {
  const { pack } = ending.state.setup;
  const { life, coins, items, record } = figure;
  const sheet = heroCard(pack, hero.hero);
  const standing = life > 0;
  const treasures = items
    .filter((held) => !hero.items.some(({ id }) => id === held.id))
    .map(({ id }) => itemCard(pack, id))
    .filter(({ source }) => source !== 'shop');
  return {
    heroId: hero.id,
    sheet: sheet.id,
    name: sheet.name,
    icon: sheet.icon,
    colour: sheet.colour,
    standing,
    kills: record.kills,
    loot: coins - hero.coins,
    treasures: treasures.map(({ name, icon }) => ({ name, icon })),
    // V9.2 and V9.3
    reward: standing && ending.winner === 'heroes' ? rewardAt(hero.level) : 0,
    levelBefore: hero.level,
    // V9.5
    level: Math.min(hero.level + 1, MAX_LEVEL),
    resurrection: standing || ending.carriesOn ? 0 : resurrectionPrice(sheet),
    vitals: vitalsAfter(ending, figure),
  };
}

function comingHome(ending: Ending, hero: RosterHero, figure: Hero): RosterHero {
  const { coins, traits, items } = figure;
  const { reward, level, standing, kills } = shareOf(ending, hero, figure);
  const isFallen = !standing && !ending.carriesOn;
  const { career } = hero;
  return withCardsFrom(ending.state.setup.pack, {
    ...hero,
    level,
    coins: coins + reward,
    traits,
    items: items.map(({ id, equipped }) => ({ id, equipped })),
    fate: isFallen ? 'fallen' : 'alive',
    advanceDue: true,
    career: {
      scenarios: career.scenarios + 1,
      victories: career.victories + Number(ending.winner === 'heroes'),
      kills: career.kills + kills,
      falls: career.falls + Number(isFallen),
    },
  });
}

/** What a game makes of the company that set out on it, or null while it has no result. */
export function settle(
  { campaign, heroes }: Company,
  saveId: string,
  state: DungeonState,
): { company: Company; report: Report } | null {
  const leg = nextLeg(campaign);
  if (!state.result || !leg) return null;
  const { winner } = state.result;
  const { chapter, part } = leg;
  const ending = { state, winner, carriesOn: legAfter(campaign, { chapter, part, winner })?.part === 1 };
  // One whom the referee has taken out of the game did not play it, and comes home unchanged.
  const party = heroes.map((hero) => ({ hero, figure: state.heroes.find(({ id }) => id === hero.hero) }));
  const report: Report = {
    saveId,
    chapter,
    part,
    title: state.setup.scenario.title,
    level: state.setup.level,
    winner,
    rounds: state.round,
    shares: party.flatMap(({ hero, figure }) => (figure ? shareOf(ending, hero, figure) : [])),
  };
  const company = payAdvances({
    campaign: { ...campaign, reports: [...campaign.reports, report] },
    heroes: party.map(({ hero, figure }) => (figure ? comingHome(ending, hero, figure) : hero)),
  });
  return { company, report };
}
