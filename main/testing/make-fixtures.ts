import { join } from 'node:path';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { recordSeededGames, SEEDED_GAMES } from '../../shared/testing/seeded-games.ts';
import { campaignUnderWay, makeExportFixtures } from '../features/dungeon/campaign/testing/make-fixtures.ts';
import { makeLibraryFixtures } from '../features/dungeon/library/testing/make-fixtures.ts';
import { makeRelicFixtures } from '../features/relic/testing/make-fixtures.ts';
import { makeReleaseFixtures } from '../released/testing/make-fixtures.ts';
import { MIGRATIONS } from '../store/migrations/index.ts';
import { STEPS_PER_SNAPSHOT } from '../store/snapshots.ts';
import { randomCommands, stateOn } from './dungeon-play.ts';
import { addFixture } from './fixture-file.ts';
import { dump } from './sql-dump.ts';
import { TestHost } from './test-host.ts';

const FOLDER = join('main', 'host-tests', 'fixtures');
const FORMAT = `database-${MIGRATIONS.length}-state-${dungeonGame.stateVersion}`;
const SEEDS_TO_TRY = 20;

type Moment = (state: DungeonState, position: number) => boolean;

const MOMENTS: Record<string, Moment> = {
  'between-turns': ({ turn, question, result }, position) =>
    position > STEPS_PER_SNAPSHOT && !turn && !question && !result,
  'mid-attack': ({ attack, question, round }) => round > 1 && attack !== null && question !== null,
};

/** Takes back the first roll on the way, so that the save holds a note and a fresh seed. */
async function playUntil(host: TestHost, seed: number, isReached: Moment): Promise<boolean> {
  let hasUndoneRoll = false;
  await host.create();
  for (const command of randomCommands(host, seed, STEPS_PER_SNAPSHOT * 2)) {
    await host.play(command);
    if (hasUndoneRoll) {
      if (isReached(stateOn(host), host.position)) return true;
    } else if (host.savedHistory.steps.facts(host.position).exposed === 'roll') {
      await host.undo();
      hasUndoneRoll = true;
    }
  }
  return false;
}

async function dumpAt(name: string, isReached: Moment): Promise<string> {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const host = new TestHost(':memory:', dungeonGame);
    if (!(await playUntil(host, seed, isReached))) continue;
    // With no clock and no random id in it, the same rules always give the same file.
    host.store.database.exec('UPDATE saves SET saved_at = 0');
    return dump(host.store.database).replaceAll(host.table.saveId, name);
  }
  throw new Error(`No game reached the moment "${name}".`);
}

async function dumpCampaign(): Promise<string> {
  const host = new TestHost(':memory:', dungeonGame);
  await campaignUnderWay(host);
  return dump(host.store.database);
}

const addDump = (name: string, make: () => Promise<string>): Promise<void> =>
  addFixture(
    join(FOLDER, `${FORMAT}.${name}.sql`),
    async () => `-- Made by \`npm run fixtures\`. See docs/saves.md.\n${await make()}`,
  );

for (const [name, isReached] of Object.entries(MOMENTS)) await addDump(name, () => dumpAt(name, isReached));
await addDump('campaign', dumpCampaign);
await makeExportFixtures();
await makeLibraryFixtures();
await makeRelicFixtures();
await addFixture(SEEDED_GAMES, recordSeededGames);
await makeReleaseFixtures(process.argv[2]);
