import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ARCHIVE_KINDS } from '../../../../shared/routes/campaign.ts';
import { randomCommands, stateOn } from '../../../host/testing/dungeon-play.ts';
import { imported } from '../testing/files.ts';
import { Group, newcomers, ONE_DUNGEON } from '../testing/group.ts';
import { laptop } from '../testing/laptop.ts';
import { ARCHIVE_FORMAT_VERSION } from './format.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const FIXTURES = readdirSync(FOLDER);
const ofKind = (kind: string) => FIXTURES.filter((name) => name.endsWith(kind));
const read = (name: string) => readFileSync(join(FOLDER, name));

test('the current format has its files, which `npm run fixtures` makes', () => {
  const names = ARCHIVE_KINDS.map((kind) => `format-${ARCHIVE_FORMAT_VERSION}.oubliette-${kind}`);
  expect(FIXTURES).toEqual(expect.arrayContaining(names));
});

test.each(ofKind('game'))('%s plays on, and undoes to its start', async (name) => {
  const host = laptop();
  await host.open(await imported(host, read(name)));
  expect(host.position).toBe(20);
  for (const command of randomCommands(host, 1, 10)) await host.play(command);
  while (host.table.canUndo) await host.undo();
  expect(stateOn(host)).toMatchObject({ round: 1, lastRoll: null });
});

test.each(ofKind('hero'))('%s joins a party and sets out', async (name) => {
  const host = laptop();
  const id = await imported(host, read(name));
  await (await Group.found(host, ONE_DUNGEON, [{ id }, ...newcomers('corbin')])).setOut();
  expect(stateOn(host).heroes[0]).toMatchObject({
    id: 'mordrog',
    level: 2,
    coins: 100,
    items: [{ id: 'axe' }],
  });
});

test.each(ofKind('campaign'))('%s finishes its game, and goes on to the next', async (name) => {
  const host = laptop();
  const group = await Group.open(host, await imported(host, read(name)));
  await host.open(group.view.gameId ?? '');
  await group.end('heroes');
  await group.confirm();
  await group.setOut();
  expect(stateOn(host).setup).toMatchObject({ level: 3, scenario: { id: 'campaign-3' } });
});
