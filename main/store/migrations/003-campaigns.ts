export const createCampaigns = `
  CREATE TABLE seals (
    save_id TEXT PRIMARY KEY REFERENCES saves ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE heroes (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    record TEXT NOT NULL,
    saved_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    record TEXT NOT NULL,
    saved_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE campaign_scenarios (
    campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    scenarios BLOB NOT NULL
  ) STRICT;

  CREATE TABLE campaign_games (
    save_id TEXT PRIMARY KEY REFERENCES saves ON DELETE CASCADE,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE engagements (
    hero_id TEXT PRIMARY KEY REFERENCES heroes,
    save_id TEXT NOT NULL REFERENCES campaign_games ON DELETE CASCADE
  ) STRICT;
`;
