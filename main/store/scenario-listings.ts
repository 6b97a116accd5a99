import type { Database } from 'better-sqlite3';
import { parseStored } from './packed-json.ts';

const JOINED = `
  SELECT file.id, listing.json FROM scenario_files AS file
  LEFT JOIN scenario_listings AS listing ON listing.id = file.id AND listing.checked_with = ?`;

interface Row {
  id: string;
  json: string | null;
}

/** `listing` is null if the file has not been checked with what was asked for. */
export interface ListedFile<Listing> {
  id: string;
  listing: Listing | null;
}

const parsed = <Listing>({ id, json }: Row): ListedFile<Listing> => ({
  id,
  listing: json === null ? null : parseStored<Listing>(json),
});

/**
 * What the check of each installed scenario found, so that a list opens no file. A listing goes when its file is
 * replaced or deleted, and can always be made again.
 */
export class ScenarioListings<Listing> {
  constructor(private readonly database: Database) {}

  /** Every installed file, by id. */
  all(checkedWith: string): ListedFile<Listing>[] {
    const select = this.database.prepare<[string], Row>(`${JOINED} ORDER BY file.id`);
    return select.all(checkedWith).map(parsed<Listing>);
  }

  get(id: string, checkedWith: string): ListedFile<Listing> | undefined {
    const row = this.database
      .prepare<[string, string], Row>(`${JOINED} WHERE file.id = ?`)
      .get(checkedWith, id);
    return row && parsed(row);
  }

  put(id: string, checkedWith: string, listing: Listing): void {
    this.database
      .prepare('INSERT OR REPLACE INTO scenario_listings (id, checked_with, json) VALUES (?, ?, ?)')
      .run(id, checkedWith, JSON.stringify(listing));
  }
}
