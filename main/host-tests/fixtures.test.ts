import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { dungeonViewSchema } from '../../shared/dungeon/view/schema.ts';
import { Group } from '../features/dungeon/campaign/testing/group.ts';
import { BackupFolder } from '../store/backups/folder.ts';
import { openDatabase } from '../store/database.ts';
import { MIGRATIONS } from '../store/migrations/index.ts';
import { checkSoundness, inspect, versionOf } from '../store/soundness.ts';
import { randomCommands, stateOn, viewOn } from '../testing/dungeon-play.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { dump, restore } from '../testing/sql-dump.ts';
import { TestHost } from '../testing/test-host.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const FIXTURES = readdirSync(FOLDER);

async function openFixture(name: string): Promise<TestHost> {
  const path = scratchPath();
  restore(readFileSync(join(FOLDER, name), 'utf8'), path);
  const host = closedAfterTest(new TestHost(path, dungeonGame));
  const [save] = await host.ask('saves.list', {});
  await host.open(save?.id ?? '');
  return host;
}

test('the current format has its fixtures, which `npm run fixtures` makes', () => {
  const format = `database-${MIGRATIONS.length}-state-${dungeonGame.stateVersion}`;
  expect(FIXTURES).toEqual(
    expect.arrayContaining(
      ['between-turns', 'mid-attack', 'campaign'].map((name) => `${format}.${name}.sql`),
    ),
  );
});

test.each(FIXTURES.filter((name) => name.includes('mid-attack')))(
  '%s resumes at its question',
  async (name) => {
    const host = await openFixture(name);
    expect(viewOn(host).question).not.toBeNull();
    expect(stateOn(host).attack).not.toBeNull();
    for (const answer of randomCommands(host, 1, 30)) {
      expect(['choose', 'reroll', 'faces']).toContain(answer.type);
      await host.play(answer);
      if (!viewOn(host).question) break;
    }
    expect(stateOn(host)).toMatchObject({ attack: null, question: null, pending: [] });
  },
);

test.each(FIXTURES.filter((name) => name.includes('campaign')))(
  '%s keeps its heroes’ gear, and pays them for the game under way',
  async (name) => {
    const host = await openFixture(name);
    const { campaigns } = await host.ask('campaign.list', {});
    const group = await Group.open(host, campaigns[0].campaign.id);
    expect(group.hero('mordrog').items.map(({ id }) => id)).toContain('axe');
    await group.end('heroes');
    await group.confirm();
    expect(group.view.campaign.reports).toHaveLength(2);
  },
);

test.each(FIXTURES)('%s is copied before a migration, and one that fails changes nothing', (name) => {
  const path = scratchPath();
  restore(readFileSync(join(FOLDER, name), 'utf8'), path);
  const before = inspect(path, dump);
  const failing = [...MIGRATIONS, 'DELETE FROM saves; SELECT * FROM nowhere'];
  for (let launch = 0; launch < 2; launch++) expect(() => openDatabase(path, failing)).toThrow(/nowhere/);
  expect(inspect(path, dump)).toBe(before);
  const backups = new BackupFolder(path).list();
  expect(backups).toHaveLength(1);
  inspect(backups[0].path, checkSoundness);
  expect(inspect(backups[0].path, versionOf)).toBe(Number(/\d+/.exec(name)));
});

test.each(FIXTURES)('%s plays on, undoes to its start, and redoes', async (name) => {
  const host = await openFixture(name);
  const opened = { position: host.position, state: host.savedState };
  for (const seat of ['heroes', 'overlord', 'table']) dungeonViewSchema.parse((await host.sit(seat)).view);
  await host.sit(dungeonGame.sharedSeat);

  for (const command of randomCommands(host, 1, 40)) await host.play(command);
  const playedOn = host.savedState;
  expect(playedOn).not.toBe(opened.state);

  while (host.position > opened.position) await host.undo();
  expect(host.savedState).toBe(opened.state);
  while (host.table.canUndo) await host.undo();
  expect(stateOn(host)).toMatchObject({ round: 1, turn: null, lastRoll: null });
  while (host.table.canRedo) await host.redo();
  expect(host.savedState).toBe(playedOn);
});
