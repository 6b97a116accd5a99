import { sumOf } from '../../bots/choosing.ts';
import { adviseShopping } from '../../bots/outfit/shopping.ts';
import { itemCard } from '../../model/cards.ts';
import type { Pack } from '../../model/content/schema.ts';
import { ATTACK_TYPES } from '../../model/content/vocabulary.ts';
import { DIE_RESALE, resalePrice, resurrectionPrice, TRAINED_DICE } from '../../model/prices.ts';
import type { Campaign, Company, RosterHero } from '../records.ts';
import { isCamping } from '../road.ts';
import { asVeteran } from '../roster.ts';
import type { TownAction } from '../town-actions.ts';
import { performTownAction, refuseTownAction } from './index.ts';

function heroIn({ heroes }: Company, heroId: string): RosterHero {
  const hero = heroes.find(({ id }) => id === heroId);
  if (!hero) throw new Error(`The party has no hero "${heroId}"`);
  return hero;
}

/** A deed that the rules refuse is passed over. */
function attempt(pack: Pack, company: Company, heroId: string, deed: TownAction): Company {
  const visit = { pack, company, hero: heroIn(company, heroId) };
  return refuseTownAction(visit, deed) ? company : performTownAction(visit, deed);
}

interface Sale {
  deed: TownAction;
  coins: number;
}

/** What is least missed comes first: the pack, then cheap gear, then dice of the weakest trait. */
function sacrifices(pack: Pack, { items, traits }: RosterHero): Sale[] {
  const worth = (id: string): number => resalePrice(itemCard(pack, id));
  const gear = items.toSorted((a, b) => Number(a.equipped) - Number(b.equipped) || worth(a.id) - worth(b.id));
  const dice = ATTACK_TYPES.toSorted((a, b) => traits[a].length - traits[b].length).flatMap((type) =>
    TRAINED_DICE.flatMap((die) =>
      traits[type]
        .filter((held) => held === die)
        .map((): Sale => ({ deed: { kind: 'sellDie', type, die }, coins: DIE_RESALE[die] })),
    ),
  );
  return [...gear.map(({ id }): Sale => ({ deed: { kind: 'sell', item: id }, coins: worth(id) })), ...dice];
}

/** All that is sold fetches half its price, so whatever the debt can be paid without is kept, the dearest first. */
function salesToRaise(debt: number, sales: readonly Sale[]): Sale[] {
  let needed = [...sales];
  for (const sale of sales.toReversed()) {
    const others = needed.filter((other) => other !== sale);
    if (sumOf(others, ({ coins }) => coins) >= debt) needed = others;
  }
  return needed;
}

/** V9.8. Nothing is sold if all of it would not be enough. */
function broughtBack(pack: Pack, before: Company, heroId: string): Company {
  const hero = heroIn(before, heroId);
  if (hero.fate !== 'fallen') return before;
  const debt = resurrectionPrice(hero.cards.sheet) - hero.coins;
  let company = before;
  for (const { deed } of salesToRaise(debt, sacrifices(pack, hero)))
    company = attempt(pack, company, heroId, deed);
  company = attempt(pack, company, heroId, { kind: 'resurrect' });
  return heroIn(company, heroId).fate === 'alive' ? company : before;
}

/** Does for each of these heroes what a hero bot would, by the same rules as a player. */
export function shopFor(pack: Pack, before: Company, heroIds: readonly string[]): Company {
  let company = before;
  for (const heroId of heroIds) {
    company = broughtBack(pack, company, heroId);
    const hero = heroIn(company, heroId);
    if (hero.fate !== 'alive') continue;
    const advice = adviseShopping(pack, asVeteran(hero), { town: !isCamping(company.campaign) });
    for (const deed of advice) company = attempt(pack, company, heroId, deed);
  }
  return company;
}

export type GateChoices = Pick<Campaign, 'options' | 'bots'> & { botsShop: boolean };

/** The company as it would leave: the choices are kept for next time, and the bots have done their errands. */
export function atTheGate(pack: Pack, { campaign, heroes }: Company, choices: GateChoices): Company {
  const { options, bots, botsShop } = choices;
  const { botsShop: _, ...rest } = campaign;
  const chosen = { ...rest, options, bots, ...(!botsShop && { botsShop }) };
  const shoppers = heroes.filter(({ hero }) => botsShop && bots.heroes.includes(hero)).map(({ id }) => id);
  return shopFor(pack, { campaign: chosen, heroes }, shoppers);
}
