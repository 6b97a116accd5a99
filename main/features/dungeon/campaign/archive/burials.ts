import { isDeepStrictEqual } from 'node:util';
import type { Campaign, RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import { nameOf } from '../../../../../shared/dungeon/campaign/roster.ts';

const BURIALS = ['campaign.log.buried', 'campaign.log.buriedElsewhere'];

/** The numbers of reports at which the chronicle lays a hero of that name to rest. */
function burialStops({ chronicle }: Campaign, hero: RosterHero): number[] {
  return chronicle
    .filter(({ line }) => BURIALS.includes(line.key) && isDeepStrictEqual(line.params?.who, nameOf(hero)))
    .map(({ stop }) => stop);
}

/** Those whom a campaign has known and who have since been laid to rest. Its file carries them too. */
export function buriedOf(campaign: Campaign, roster: readonly RosterHero[]): RosterHero[] {
  const shares = campaign.reports.flatMap((report) => report.shares);
  const known = [...campaign.party, ...shares.map(({ heroId }) => heroId)];
  return roster.filter(
    (hero) => hero.fate === 'buried' && (known.includes(hero.id) || burialStops(campaign, hero).length > 0),
  );
}

/** For a file that does not carry them: the heroes of this roster who fell in it, and were laid to rest. */
export function buriedByChronicle(campaign: Campaign, roster: readonly RosterHero[]): RosterHero[] {
  const { party, reports } = campaign;
  return roster.flatMap((hero) => {
    const shares = reports.map((report) => report.shares.find(({ heroId }) => heroId === hero.id));
    const last = shares.findLastIndex((share) => share !== undefined);
    const share = shares[last];
    if (!share?.resurrection || party.includes(hero.id)) return [];
    return burialStops(campaign, hero).includes(last + 1)
      ? { ...hero, level: share.level, fate: 'buried' as const }
      : [];
  });
}
