import { dungeonGame } from '../../../../../shared/dungeon/game.ts';
import { closedAfterTest } from '../../../../testing/scratch.ts';
import { TestHost } from '../../../../testing/test-host.ts';

/** A host with a profile of its own, which ends with the test. Only one with a path can be restarted. */
export const laptop = (path = ':memory:'): TestHost => closedAfterTest(new TestHost(path, dungeonGame));

/** Calls back in the midst of every write to any table, until the function that it gives is called. */
export function onEachWrite({ store: { database } }: TestHost, callback: () => void): () => void {
  let isWatching = true;
  database.function('written', () => {
    if (isWatching) callback();
    return null;
  });
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  for (const table of tables) {
    for (const change of ['INSERT', 'UPDATE', 'DELETE']) {
      database.exec(
        `CREATE TEMP TRIGGER IF NOT EXISTS ${table}_${change} AFTER ${change} ON ${table} BEGIN SELECT written(); END`,
      );
    }
  }
  return () => {
    isWatching = false;
  };
}
