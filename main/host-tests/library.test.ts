import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_CORRECTIONS } from '../../shared/dungeon/authoring/import/corrections.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { BOSS, SAMPLE } from '../../shared/dungeon/model/scenario/testing/sample.ts';
import { libraryRoutes } from '../../shared/routes/library.ts';
import { bytesOf } from '../features/dungeon/import/testing/importing.ts';
import { picture, uvtt } from '../features/dungeon/import/testing/maps.ts';
import { allRows } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';

const newHost = () => closedAfterTest(new TestHost(scratchPath(), dungeonGame));
const open = (host: TestHost, file) => host.ask('library.open', { name: 'file', bytes: bytesOf(file) });
const added = async (host: TestHost) =>
  (await host.ask('scenarios.list', {})).filter(({ shipped }) => !shipped);
const published = async (host: TestHost, source) =>
  (await host.ask('library.export', { source, format: 'bundle' })).file.bytes;
const storedPicture = async (host: TestHost) =>
  (await host.ask('pictures.add', { bytes: picture() })).picture.hash;
const hasPicture = async (host: TestHost, hash) => (await host.ask('pictures.get', { hash })).bytes !== null;

const text = { en: 'Text' };
const campaignOf = (id: string, ...scenarioIds: string[]) => ({
  formatVersion: 1,
  id,
  version: '1',
  title: text,
  author: 'Tests',
  licence: 'MIT',
  summary: text,
  story: { intro: text, ending: text },
  chapters: scenarioIds.map((each) => ({ scenarios: [each] })),
});

test('every scenario and campaign of maps/ is on offer, the tutorial first', async () => {
  const { scenarios, campaigns } = await newHost().ask('library.list', {});
  const count = (ending) => readdirSync('maps').filter((name) => name.endsWith(ending)).length;
  expect([scenarios.length, campaigns.length]).toEqual([count('.scenario.json'), count('.campaign.json')]);
  expect(scenarios[0]).toMatchObject({ id: 'tutorial', tutorial: true, shipped: true });
  expect(scenarios.slice(1, 4).map(({ id }) => id)).toEqual([
    'drowned-bell',
    'feather-tithe',
    'great-rising',
  ]);
});

test.each(readdirSync('main/features/dungeon/import/fixtures'))(
  'the kept bundle %s opens with its picture, and plays',
  async (name) => {
    const host = newHost();
    const { outcome, card } = await open(host, readFileSync(`main/features/dungeon/import/fixtures/${name}`));
    await host.restart();
    expect(outcome).toBe('installed');
    expect(
      await hasPicture(host, (await host.ask('library.scenario', { id: card.id })).background.picture),
    ).toBe(true);
    expect(await host.create({ ...TUTORIAL_GAME, scenarioId: card.id })).toMatchObject({ cause: 'created' });
  },
);

test('another version replaces nothing until the player says so', async () => {
  const host = newHost();
  await open(host, { ...SAMPLE, version: '1.9' });
  expect(await open(host, { ...SAMPLE, version: '1.9' })).toMatchObject({ outcome: 'held' });
  expect(await open(host, { ...SAMPLE, version: '1.2' })).toMatchObject({ clashes: [{ age: 'older' }] });
  expect(await open(host, { ...SAMPLE, version: '1.9', author: 'Other' })).toMatchObject({
    clashes: [{ age: 'same' }],
  });
  expect(await open(host, { ...SAMPLE, version: '1.10' })).toMatchObject({
    clashes: [{ age: 'newer', installed: '1.9' }],
  });
  expect(await added(host)).toMatchObject([{ version: '1.9', author: 'Tests' }]);

  await host.ask('library.confirm', { keepBoth: false });
  await open(host, { ...SAMPLE, version: '1.2' });
  await host.ask('library.confirm', { keepBoth: true });
  expect(await added(host)).toMatchObject([
    { id: 'sample', version: '1.10' },
    { id: 'sample-2', version: '1.2' },
  ]);
});

test('a refused file, or a map left at its preview, changes nothing, and a fault is placed in the player’s language', async () => {
  const host = newHost();
  await host.ask('settings.set', { language: 'fr' });
  const before = allRows(host);
  expect((await open(host, { ...SAMPLE, author: 7 })).problems).toEqual([
    { severity: 'error', message: expect.stringMatching(/^Ligne \d+, colonne \d+ \(author\)/) },
  ]);
  expect((await open(host, { ...SAMPLE, id: 'tutorial' })).problems[0].message).toContain(
    'fourni avec Oubliette',
  );
  expect(await open(host, uvtt())).toEqual({ outcome: 'map' });
  expect((await host.ask('import.preview', NO_CORRECTIONS)).scenario).not.toBeNull();
  expect(allRows(host)).toEqual(before);
});

test('a map whose picture is very coarse is still previewed', async () => {
  const host = newHost();
  await open(host, uvtt(undefined, { image: picture(2).toString('base64') }));
  const preview = await host.ask('import.preview', NO_CORRECTIONS);
  expect(libraryRoutes['import.preview'].reply.parse(preview).plan.grid.cellPixels).toBe(2);
});

test('a campaign travels with its scenarios and pictures, and takes away only those that no other plays', async () => {
  const [author, friend] = [newHost(), newHost()];
  const cover = await storedPicture(author);
  const scenarios = [
    { ...SAMPLE, id: 'one', cover },
    { ...SAMPLE, id: 'two' },
  ];
  const bundle = await published(author, {
    campaign: campaignOf('saga', 'one', 'tutorial', 'two'),
    scenarios,
  });
  expect(await open(friend, bundle)).toMatchObject({
    outcome: 'installed',
    card: { chapters: 3 },
    problems: [],
  });
  expect(await hasPicture(friend, cover)).toBe(true);

  await friend.ask('library.install', { source: { campaign: campaignOf('sequel', 'two'), scenarios: [] } });
  await friend.ask('library.remove', { kind: 'campaign', id: 'saga' });
  expect(await added(friend)).toMatchObject([{ id: 'two' }]);
  expect(await hasPicture(friend, cover)).toBe(false);
});

test('a picture outlives its scenario while a saved game needs it', async () => {
  const host = newHost();
  const hash = await storedPicture(host);
  await open(host, { ...SAMPLE, background: { picture: hash, cellPixels: 40 } });
  await host.create({ ...TUTORIAL_GAME, scenarioId: 'sample' });
  await host.ask('library.remove', { kind: 'scenario', id: 'sample' });
  expect([await added(host), await hasPicture(host, hash)]).toEqual([[], true]);
});

test('a bundle carries what it uses of its author’s packs, and a scenario that has lost its pack is listed as such', async () => {
  const [author, friend] = [newHost(), newHost()];
  const pack = readFileSync('shared/dungeon/authoring/packs/example.pack.json');
  expect(await open(author, pack)).toEqual({ outcome: 'pack' });
  await author.ask('packs.add', { bytes: pack });
  const { monsters } = await author.ask('content.get', {});
  const own = monsters.find(({ id }) => !corePack.monsters.some((core) => core.id === id));
  await open(author, { ...SAMPLE, monsters: [BOSS], wanderers: [{ kind: own.id }] });
  expect(await open(friend, await published(author, { kind: 'scenario', id: 'sample' }))).toMatchObject({
    outcome: 'installed',
  });

  await author.ask('packs.remove', { id: (await author.ask('packs.list', {}))[0].id });
  expect((await author.ask('library.list', {})).unplayable).toMatchObject([{ id: 'sample' }]);
});

test('a draft with errors is not published', async () => {
  const reply = await newHost().ask('library.export', {
    source: { scenario: { ...SAMPLE, author: '' } },
    format: 'bundle',
  });
  expect(reply).toEqual({
    file: null,
    problems: [{ severity: 'error', message: 'author: This text cannot be empty.' }],
  });
});
