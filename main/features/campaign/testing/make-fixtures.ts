import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { ARCHIVE_KINDS } from '../../../../shared/routes/campaign.ts';
import { randomCommands } from '../../../host/testing/dungeon-play.ts';
import { TestHost } from '../../../host/testing/test-host.ts';
import { ARCHIVE_FORMAT_VERSION } from '../archive/format.ts';
import { exported } from './files.ts';
import { Group } from './group.ts';

const FOLDER = join('main', 'features', 'campaign', 'archive', 'fixtures');

/** Writes a campaign in its second scenario, that game, and one of its heroes. */
export async function makeExportFixtures(): Promise<void> {
  const host = new TestHost(':memory:', dungeonGame);
  const group = await Group.found(host);
  await group.do('mordrog', { kind: 'buy', item: 'axe' });
  await group.play('heroes');
  await group.do('mordrog', { kind: 'train', type: 'melee', die: 'black' });
  const saveId = await group.setOut();
  for (const command of randomCommands(host, 1, 20)) await host.play(command);

  const ids = { game: saveId, hero: group.hero('mordrog').id, campaign: group.id };
  mkdirSync(FOLDER, { recursive: true });
  for (const kind of ARCHIVE_KINDS) {
    const path = join(FOLDER, `format-${ARCHIVE_FORMAT_VERSION}.oubliette-${kind}`);
    writeFileSync(path, await exported(host, kind, ids[kind]));
    console.log(path);
  }
  host.close();
}
