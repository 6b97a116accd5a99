import type { Message } from '../../core/message.ts';
import type { Pack } from '../model/content/schema.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { DungeonSetup } from '../model/setup.ts';
import { packedCount } from '../rules/figures/equipment.ts';
import { campaignMessage } from './campaign.messages.ts';
import { partyLevel, refuseTeam } from './company.ts';
import type { Campaign, Company, RosterHero, Share } from './records.ts';
import { isOver, nextLeg } from './road.ts';
import { asVeteran, nameOf } from './roster.ts';
import { heldBy, packSizeFor } from './town/gear.ts';

export function refuseHeroDeparture(hero: RosterHero): Message | null {
  const who = nameOf(hero);
  if (hero.fate !== 'alive') return campaignMessage('campaign.fallen', { who });
  const count = packedCount(heldBy(hero));
  const limit = packSizeFor(hero);
  return count > limit ? campaignMessage('campaign.overloaded', { who, count, limit }) : null;
}

export function refuseDeparture({ campaign, heroes }: Company): Message | null {
  if (!nextLeg(campaign))
    return campaignMessage(isOver(campaign) ? 'campaign.over' : 'campaign.nothingPicked');
  const unready = heroes.map(refuseHeroDeparture).find((refusal) => refusal !== null);
  return unready ?? refuseTeam(heroes, campaign.mixedLevels);
}

/** Life and fatigue as the next scenario starts: doubled for an epic (V9.9), then carried on (V9.10). */
export function vitalsOf(campaign: Campaign, hero: RosterHero): Share['vitals'] {
  const leg = nextLeg(campaign);
  const share = campaign.reports.at(-1)?.shares.find(({ heroId }) => heroId === hero.id);
  if (leg?.part === 1 && share) return share.vitals;
  const { life, fatigue } = hero.cards.sheet;
  const maxLife = leg?.epic ? life * 2 : life;
  return { maxLife, life: maxLife, fatigue };
}

/** The game that a company starts, once its departure is not refused. */
export function setupFor({ campaign, heroes }: Company, scenario: Scenario, pack: Pack): DungeonSetup {
  const { options, bots, mixedLevels } = campaign;
  return {
    scenario,
    pack,
    level: partyLevel(heroes, mixedLevels),
    party: heroes.map((hero) => ({ ...asVeteran(hero), ...vitalsOf(campaign, hero) })),
    options,
    flags: campaign.reports.findLast(({ flags }) => flags)?.flags,
    bots: { ...bots, heroes: bots.heroes.filter((id) => heroes.some(({ hero }) => hero === id)) },
  };
}

/** V9.10: fell in the first half of an epic, and so will start the second unconscious. */
export const isUnconscious = (campaign: Campaign, hero: RosterHero): boolean =>
  vitalsOf(campaign, hero).life === 0;
