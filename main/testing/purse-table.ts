import type { HostParts } from '../app.ts';
import { type PurseCommand, purseGame } from './purse-game.ts';
import { closedAfterTest, scratchPath } from './scratch.ts';
import { TestHost } from './test-host.ts';

export const ROLL: PurseCommand = { type: 'roll' };
export const put = (amount: number, name = 'gold'): PurseCommand => ({ type: 'put', name, amount });

/** A host with a new game of purse open, which ends with the test. */
export async function purseTable(parts: Partial<HostParts> = {}): Promise<TestHost> {
  const host = closedAfterTest(new TestHost(scratchPath(), purseGame, parts));
  await host.create();
  return host;
}

/** Every row of the database, for showing that a request changed nothing. */
export function allRows({ store: { database } }: TestHost): unknown[] {
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return tables.map((table) => database.prepare(`SELECT * FROM ${table}`).all());
}
