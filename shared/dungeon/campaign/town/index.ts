import type { Message } from '../../../core/message.ts';
import { campaignMessage } from '../campaign.messages.ts';
import { payAdvances, withHero, withLines } from '../company.ts';
import type { Company } from '../records.ts';
import { isCamping } from '../road.ts';
import { nameOf, withCardsFrom } from '../roster.ts';
import type { TownAction, TownActionOf } from '../town-actions.ts';
import { sellDie, train } from './dice.ts';
import { buy, drop, equip, give, sell, stow } from './gear.ts';
import type { TownActionRule, Visit } from './rule.ts';
import { resurrect } from './temple.ts';

const RULES: { [Kind in TownAction['kind']]: TownActionRule<TownActionOf<Kind>> } = {
  buy,
  sell,
  drop,
  equip,
  stow,
  give,
  train,
  sellDie,
  resurrect,
};

const ruleOf = (deed: TownAction): TownActionRule<TownAction> => RULES[deed.kind];

export function refuseTownAction(visit: Visit, deed: TownAction): Message | null {
  const { company, hero } = visit;
  const rule = ruleOf(deed);
  if (rule.needsTown && isCamping(company.campaign)) return campaignMessage('campaign.noTown');
  if (hero.fate !== 'alive' && !rule.whileFallen)
    return campaignMessage('campaign.fallen', { who: nameOf(hero) });
  return rule.refuse(visit, deed);
}

/** For a deed that is not refused. */
export function performTownAction(visit: Visit, deed: TownAction): Company {
  const { heroes, line } = ruleOf(deed).perform(visit, deed);
  const company = heroes.map((hero) => withCardsFrom(visit.pack, hero)).reduce(withHero, visit.company);
  return payAdvances(line ? withLines(company, line) : company);
}
