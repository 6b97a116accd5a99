export const createListingsAndChanges = `
  CREATE TABLE scenario_listings (
    id TEXT PRIMARY KEY REFERENCES scenario_files (id) ON DELETE CASCADE,
    checked_with TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE draft_changes (
    draft_id TEXT NOT NULL REFERENCES drafts (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (draft_id, number)
  ) STRICT;
`;
