import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { allRows } from '../../../../testing/purse-table.ts';
import type { TestHost } from '../../../../testing/test-host.ts';
import { onEachWrite } from './laptop.ts';

/**
 * Fills the disk at a request's first write, then at its second, and so on, and checks that nothing changed.
 * The last try goes through. Gives the number of writes that it made.
 */
export async function failAtEachWrite(host: TestHost, route: string, payload: unknown): Promise<number> {
  const before = allRows(host);
  let writesLeft = 0;
  const stopWatching = onEachWrite(host, () => {
    if (writesLeft-- === 0) throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  });
  for (let allowed = 0; ; allowed++) {
    writesLeft = allowed;
    const result = await host.host.request(route, payload);
    if (result.ok) {
      stopWatching();
      return allowed;
    }
    expect(result.refusal.key).toBe('host.diskFull');
    expect(allRows(host), `after ${allowed} writes`).toEqual(before);
  }
}
