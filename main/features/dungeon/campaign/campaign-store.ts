import type { z } from 'zod';
import type { Message } from '../../../../shared/core/message.ts';
import type { LocalText } from '../../../../shared/core/text.ts';
import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import { payAdvances, withLines } from '../../../../shared/dungeon/campaign/company.ts';
import {
  type Campaign,
  type Company,
  campaignSchema,
  RECORD_VERSION,
  type RosterHero,
  rosterHeroSchema,
} from '../../../../shared/dungeon/campaign/records.ts';
import { isCamping } from '../../../../shared/dungeon/campaign/road.ts';
import { nameOf, packWith, withCardsFrom } from '../../../../shared/dungeon/campaign/roster.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { type Scenario, scenarioSchema } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { Refusal } from '../../../rpc/refusal.ts';
import { CampaignGames } from '../../../store/campaign-games.ts';
import { Records, type StoredRecord } from '../../../store/records.ts';
import type { DungeonServices } from '../services.ts';

export function stop(reason: Message): never {
  throw new Refusal(reason);
}

export function stopIf(reason: Message | null | undefined): void {
  if (reason) stop(reason);
}

function read<Value>(schema: z.ZodType<Value>, { version, record }: StoredRecord): Value | undefined {
  return version === RECORD_VERSION ? schema.safeParse(record).data : undefined;
}

export interface OpenCompany extends Company {
  revision: number;
  savedAt: number;
  /** The content in use, with every card that the party brings. */
  pack: Pack;
}

/** The roster and the campaigns, as SQLite holds them. Nothing is kept in memory. */
export class CampaignStore {
  readonly games: CampaignGames;
  readonly heroRecords: Records;
  readonly campaignRecords: Records;

  constructor(private readonly services: DungeonServices) {
    const { database } = services.store;
    this.games = new CampaignGames(database);
    this.heroRecords = new Records(database, 'heroes');
    this.campaignRecords = new Records(database, 'campaigns');
  }

  atomically<Value>(work: () => Value): Value {
    return this.services.store.database.transaction(work)();
  }

  roster(): RosterHero[] {
    return this.heroRecords.all().flatMap((stored) => read(rosterHeroSchema, stored) ?? []);
  }

  hero(id: string): RosterHero {
    const stored = this.heroRecords.get(id) ?? stop(campaignMessage('campaign.noSuchHero'));
    return read(rosterHeroSchema, stored) ?? stop(campaignMessage('campaign.otherVersion'));
  }

  campaigns(): Campaign[] {
    return this.campaignRecords.all().flatMap((stored) => read(campaignSchema, stored) ?? []);
  }

  /** A hero may be in several parties, and since the last visit may have been deleted, buried or paid. */
  company(id: string): OpenCompany {
    const stored = this.campaignRecords.get(id) ?? stop(campaignMessage('campaign.noSuchCampaign'));
    const campaign = read(campaignSchema, stored) ?? stop(campaignMessage('campaign.otherVersion'));
    const roster = this.roster().filter(({ fate }) => fate !== 'buried');
    const members = campaign.party.flatMap((heroId) => roster.find((hero) => hero.id === heroId) ?? []);
    const pack = packWith(this.services.packs.current, members);
    const company = payAdvances({
      campaign: { ...campaign, party: members.map((hero) => hero.id) },
      heroes: members.map((hero) => withCardsFrom(pack, hero)),
    });
    return { ...company, pack, revision: stored.revision, savedAt: stored.savedAt };
  }

  scenarios(campaignId: string): Scenario[] {
    const scenarios = scenarioSchema.array().safeParse(this.games.scenarios(campaignId));
    return scenarios.data ?? stop(campaignMessage('campaign.otherVersion'));
  }

  /** Why each hero who is in a game, or in the midst of an epic, is not free. One campaign may be left out. */
  absences(exceptWith: string | null = null): Record<string, Message> {
    const engaged = this.games.engaged();
    const others = this.campaigns().filter(({ id }) => id !== exceptWith);
    const absences: Record<string, Message> = {};
    for (const hero of this.roster()) {
      const holds = (campaign: Campaign): boolean =>
        engaged.some(({ heroId, campaignId }) => heroId === hero.id && campaignId === campaign.id) ||
        (isCamping(campaign) && campaign.party.includes(hero.id));
      const title = others.find(holds)?.definition.title;
      if (title) absences[hero.id] = campaignMessage('campaign.away', { who: nameOf(hero), title });
    }
    return absences;
  }

  /** Deletes the campaign's unfinished game, if it has one. Its heroes are then as they left town. */
  abandonGameOf(campaignId: string): void {
    const saveId = this.games.unfinishedOf(campaignId);
    if (saveId) this.services.openGame.delete(saveId);
  }

  /** What could not be read back is never written. */
  putHero(hero: RosterHero): void {
    this.heroRecords.put(RECORD_VERSION, rosterHeroSchema.parse(hero));
  }

  /** The titles of the campaigns whose party holds that hero. One campaign may be left out. */
  partiesOf(heroId: string, exceptWith: string | null = null): LocalText[] {
    return this.campaignsWith(heroId, exceptWith).map(({ definition }) => definition.title);
  }

  /** Writes a line in the chronicle of each party that holds that hero. */
  tellParties(heroId: string, line: Message, exceptWith: string | null = null): void {
    for (const campaign of this.campaignsWith(heroId, exceptWith)) {
      this.campaignRecords.put(RECORD_VERSION, withLines({ campaign, heroes: [] }, line).campaign);
    }
  }

  /** One who is laid to rest leaves every party, and each is told why, but for the one that knows. */
  putHeroAnnounced(hero: RosterHero, exceptWith: string | null = null): void {
    const wasBuried = this.roster().some(({ id, fate }) => id === hero.id && fate === 'buried');
    this.putHero(hero);
    if (hero.fate !== 'buried' || wasBuried) return;
    this.tellParties(
      hero.id,
      campaignMessage('campaign.log.buriedElsewhere', { who: nameOf(hero) }),
      exceptWith,
    );
  }

  private campaignsWith(heroId: string, exceptWith: string | null): Campaign[] {
    return this.campaigns().filter(({ id, party }) => id !== exceptWith && party.includes(heroId));
  }

  /** Heroes who are away with another campaign are left as they are. */
  putCompany({ campaign, heroes }: Company): void {
    this.atomically(() => {
      const absences = this.absences(campaign.id);
      this.campaignRecords.put(RECORD_VERSION, campaignSchema.parse(campaign));
      for (const hero of heroes) if (!Object.hasOwn(absences, hero.id)) this.putHero(hero);
    });
  }
}
