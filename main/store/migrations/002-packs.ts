export const createPacks = `
  CREATE TABLE pack_files (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    enabled INTEGER NOT NULL CHECK (enabled IN (0, 1)),
    bytes BLOB NOT NULL
  ) STRICT;
`;
