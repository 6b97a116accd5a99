export const createListings = `
  CREATE TABLE scenario_listings (
    id TEXT PRIMARY KEY REFERENCES scenario_files (id) ON DELETE CASCADE,
    checked_with TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
`;
