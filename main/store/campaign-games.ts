import type { Database } from 'better-sqlite3';
import { pack, unpack } from './packed-json.ts';

export interface CampaignGame {
  saveId: string;
  campaignId: string;
  sealed: boolean;
}

/** What ties campaigns and heroes to saved games. Deleting a game unties it, and frees its heroes. */
export class CampaignGames {
  constructor(private readonly database: Database) {}

  all(): CampaignGame[] {
    return this.database
      .prepare<[], Omit<CampaignGame, 'sealed'> & { sealed: number }>(
        `SELECT save_id AS saveId, campaign_id AS campaignId, save_id IN seals AS sealed
         FROM campaign_games ORDER BY rowid`,
      )
      .all()
      .map((row) => ({ ...row, sealed: row.sealed === 1 }));
  }

  find(saveId: string): CampaignGame | undefined {
    return this.all().find((game) => game.saveId === saveId);
  }

  of(campaignId: string): CampaignGame[] {
    return this.all().filter((game) => game.campaignId === campaignId);
  }

  unfinishedOf(campaignId: string): string | null {
    return this.of(campaignId).find(({ sealed }) => !sealed)?.saveId ?? null;
  }

  /** The table's key keeps a hero out of a second game. */
  tie(saveId: string, campaignId: string, heroIds: readonly string[]): void {
    this.database
      .prepare('INSERT INTO campaign_games (save_id, campaign_id) VALUES (?, ?)')
      .run(saveId, campaignId);
    const engage = this.database.prepare('INSERT INTO engagements (hero_id, save_id) VALUES (?, ?)');
    for (const heroId of heroIds) engage.run(heroId, saveId);
  }

  untieAll(campaignId: string): void {
    this.database.prepare('DELETE FROM campaign_games WHERE campaign_id = ?').run(campaignId);
  }

  freeHeroes(saveId: string): void {
    this.database.prepare('DELETE FROM engagements WHERE save_id = ?').run(saveId);
  }

  /** The heroes who are in an unfinished game. */
  engaged(): { heroId: string; campaignId: string }[] {
    return this.database
      .prepare<[], { heroId: string; campaignId: string }>(
        'SELECT hero_id AS heroId, campaign_id AS campaignId FROM engagements JOIN campaign_games USING (save_id)',
      )
      .all();
  }

  /** A campaign's own copy of its scenarios. */
  scenarios(campaignId: string): unknown {
    const query = 'SELECT scenarios FROM campaign_scenarios WHERE campaign_id = ?';
    const bytes = this.database.prepare<[string], Buffer>(query).pluck().get(campaignId);
    return bytes ? unpack(bytes) : [];
  }

  putScenarios(campaignId: string, scenarios: readonly object[]): void {
    this.database
      .prepare('INSERT OR REPLACE INTO campaign_scenarios (campaign_id, scenarios) VALUES (?, ?)')
      .run(campaignId, pack(scenarios));
  }
}
