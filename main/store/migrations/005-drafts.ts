export const createDrafts = `
  CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    json TEXT NOT NULL,
    saved_at INTEGER NOT NULL
  ) STRICT;
`;
