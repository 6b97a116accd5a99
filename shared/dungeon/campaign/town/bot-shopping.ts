import type { Pack } from '../../../content/schema.ts';
import { adviseShopping } from '../../bots/outfit/shopping.ts';
import type { Deed } from '../deeds.ts';
import type { Company, RosterHero } from '../records.ts';
import { isCamping } from '../road.ts';
import { asVeteran } from '../roster.ts';
import { performDeed, refuseDeed } from './index.ts';

function heroIn({ heroes }: Company, heroId: string): RosterHero {
  const hero = heroes.find(({ id }) => id === heroId);
  if (!hero) throw new Error(`The party has no hero "${heroId}"`);
  return hero;
}

/** Does what the hero bots advise, by a player's rules. Selling up for the temple is left to people. */
export function shopFor(pack: Pack, before: Company, heroIds: readonly string[]): Company {
  let company = before;
  function attempt(heroId: string, deed: Deed): void {
    const visit = { pack, company, hero: heroIn(company, heroId) };
    if (!refuseDeed(visit, deed)) company = performDeed(visit, deed);
  }
  for (const heroId of heroIds) {
    attempt(heroId, { kind: 'resurrect' });
    const hero = heroIn(company, heroId);
    if (hero.fate !== 'alive') continue;
    const advice = adviseShopping(pack, asVeteran(hero), { town: !isCamping(company.campaign) });
    for (const deed of advice) attempt(heroId, deed);
  }
  return company;
}
