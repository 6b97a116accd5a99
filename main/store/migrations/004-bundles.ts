export const createBundles = `
  CREATE TABLE pictures (
    hash TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
  ) STRICT;

  CREATE TABLE campaign_files (
    id TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
  ) STRICT;
`;
