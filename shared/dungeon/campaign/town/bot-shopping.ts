import type { Pack } from '../../../content/schema.ts';
import { ATTACK_TYPES } from '../../../content/vocabulary.ts';
import { adviseShopping } from '../../bots/outfit/shopping.ts';
import { itemCard } from '../../content.ts';
import type { Deed } from '../deeds.ts';
import { resalePrice, TRAINED_DICE } from '../prices.ts';
import type { Company, RosterHero } from '../records.ts';
import { isCamping } from '../road.ts';
import { asVeteran } from '../roster.ts';
import { performDeed, refuseDeed } from './index.ts';

function heroIn({ heroes }: Company, heroId: string): RosterHero {
  const hero = heroes.find(({ id }) => id === heroId);
  if (!hero) throw new Error(`The party has no hero "${heroId}"`);
  return hero;
}

/** A deed that the rules refuse is passed over. */
function attempt(pack: Pack, company: Company, heroId: string, deed: Deed): Company {
  const visit = { pack, company, hero: heroIn(company, heroId) };
  return refuseDeed(visit, deed) ? company : performDeed(visit, deed);
}

/** What is least missed comes first: the pack, then cheap gear, then dice of the weakest trait. */
function sacrifices(pack: Pack, { items, traits }: RosterHero): Deed[] {
  const worth = (id: string): number => resalePrice(itemCard(pack, id));
  const gear = items.toSorted((a, b) => Number(a.equipped) - Number(b.equipped) || worth(a.id) - worth(b.id));
  const dice = ATTACK_TYPES.toSorted((a, b) => traits[a].length - traits[b].length).flatMap((type) =>
    TRAINED_DICE.flatMap((die) =>
      traits[type].filter((held) => held === die).map((): Deed => ({ kind: 'sellDie', type, die })),
    ),
  );
  return [...gear.map(({ id }): Deed => ({ kind: 'sell', item: id })), ...dice];
}

/** V9.8. Nothing is sold if all of it would not be enough. */
function broughtBack(pack: Pack, before: Company, heroId: string): Company {
  let company = attempt(pack, before, heroId, { kind: 'resurrect' });
  for (const sale of sacrifices(pack, heroIn(before, heroId))) {
    if (heroIn(company, heroId).fate === 'alive') break;
    company = attempt(pack, attempt(pack, company, heroId, sale), heroId, { kind: 'resurrect' });
  }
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
