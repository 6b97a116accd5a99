import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLE_FORMAT_VERSION } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { CAMPAIGN_FORMAT_VERSION } from '../../../../shared/dungeon/campaign/definition.ts';
import { PACK_FORMAT_VERSION } from '../../../../shared/dungeon/model/content/schema.ts';
import { SCENARIO_FORMAT_VERSION } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { randomCommands } from '../../../testing/dungeon-play.ts';
import { TUTORIAL_GAME } from '../../../testing/test-host.ts';
import { Group } from '../campaign/testing/group.ts';
import { laptop } from '../campaign/testing/laptop.ts';

const PATHS = ['main/features/dungeon/library/fixtures', 'main/features/dungeon/import/fixtures'].flatMap(
  (folder) => readdirSync(folder).map((name) => join(folder, name)),
);
const isPack = (path) => path.endsWith('.pack.json');
const read = (path) => new Uint8Array(readFileSync(path));

test('the current formats have their files, which `npm run fixtures` makes', () => {
  expect(PATHS.map((path) => basename(path))).toEqual(
    expect.arrayContaining([
      'format-1.dungeon.scenario.json',
      'format-1.outdoors.scenario.json',
      `format-${SCENARIO_FORMAT_VERSION}.quest.scenario.json`,
      `format-${PACK_FORMAT_VERSION}.pack.json`,
      `format-${BUNDLE_FORMAT_VERSION}.oubliette`,
      `format-${BUNDLE_FORMAT_VERSION}.campaign-${CAMPAIGN_FORMAT_VERSION}.oubliette`,
    ]),
  );
});

test.each(PATHS.filter((path) => !isPack(path)))('%s is installed and played', async (path) => {
  const host = laptop();
  const opened = await host.ask('library.open', { name: basename(path), bytes: read(path) });
  expect(opened).toMatchObject({ outcome: 'installed' });
  const { card } = opened;
  if ('chapters' in card) await (await Group.found(host, { kind: 'campaign', id: card.id })).setOut();
  else await host.create({ ...TUTORIAL_GAME, scenarioId: card.id, level: card.levels.min });
  for (const command of randomCommands(host, 1, 5)) await host.play(command);
  expect(host.position).toBe(5);
});

test.each(PATHS.filter(isPack))('%s adds its content', async (path) => {
  const host = laptop();
  const before = await host.ask('content.get', {});
  expect(await host.ask('packs.add', { bytes: read(path) })).toEqual({ added: true, problems: [] });
  expect(await host.ask('content.get', {})).not.toEqual(before);
});
