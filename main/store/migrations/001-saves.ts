export const createSaves = `
  CREATE TABLE saves (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    state_version INTEGER NOT NULL,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    summary TEXT NOT NULL,
    saved_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE first_states (
    save_id TEXT PRIMARY KEY REFERENCES saves ON DELETE CASCADE,
    state BLOB NOT NULL
  ) STRICT;

  CREATE TABLE steps (
    save_id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
    step INTEGER NOT NULL,
    side TEXT NOT NULL,
    exposed TEXT CHECK (exposed IN ('roll', 'reveal')),
    seed INTEGER,
    events BLOB NOT NULL,
    patches BLOB NOT NULL,
    PRIMARY KEY (save_id, step)
  ) STRICT;

  CREATE TABLE snapshots (
    save_id TEXT NOT NULL,
    step INTEGER NOT NULL,
    patch BLOB NOT NULL,
    PRIMARY KEY (save_id, step),
    FOREIGN KEY (save_id, step) REFERENCES steps ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    save_id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
    after_step INTEGER NOT NULL,
    message TEXT NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_step ON notes (save_id, after_step);

  CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT;

  CREATE TABLE scenario_files (
    id TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
  ) STRICT;
`;
