import { join } from 'node:path';
import { dungeonGame } from '../../../../../shared/dungeon/game.ts';
import { ARCHIVE_KINDS } from '../../../../../shared/routes/archive.ts';
import { randomCommands } from '../../../../testing/dungeon-play.ts';
import { addFixture } from '../../../../testing/fixture-file.ts';
import { TestHost } from '../../../../testing/test-host.ts';
import { ARCHIVE_FORMAT_VERSION } from '../../../archive/format.ts';
import { exported } from './files.ts';
import { Group } from './group.ts';

const FOLDER = join('main', 'features', 'dungeon', 'campaign', 'archive', 'fixtures');

/** Plays a campaign into its second scenario. */
export async function campaignUnderWay(host: TestHost): Promise<Group> {
  const group = await Group.found(host);
  await group.do('mordrog', { kind: 'buy', item: 'axe' });
  await group.play('heroes');
  await group.do('mordrog', { kind: 'train', type: 'melee', die: 'black' });
  await group.setOut();
  for (const command of randomCommands(host, 1, 20)) await host.play(command);
  return group;
}

/** Writes that campaign, its game, and one of its heroes. */
export async function makeExportFixtures(): Promise<void> {
  const host = new TestHost(':memory:', dungeonGame);
  const group = await campaignUnderWay(host);
  const ids = { game: host.table.saveId, hero: group.hero('mordrog').id, campaign: group.id };
  for (const kind of ARCHIVE_KINDS) {
    const path = join(FOLDER, `format-${ARCHIVE_FORMAT_VERSION}.oubliette-${kind}`);
    await addFixture(path, () => exported(host, kind, ids[kind]));
  }
  host.close();
}
