import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { shippedScenarios } from '../../../../../shared/dungeon/testing/shipped.ts';
import { ARCHIVE_KINDS } from '../../../../../shared/routes/archive.ts';
import { hashOf } from '../../../../pictures/pictures.ts';
import { PictureFiles } from '../../../../store/picture-files.ts';
import { readTranscript } from '../../../../store/transcripts.ts';
import { randomCommands, stateOn } from '../../../../testing/dungeon-play.ts';
import { TUTORIAL_GAME } from '../../../../testing/test-host.ts';
import { ARCHIVE_FORMAT_VERSION } from '../../../archive/format.ts';
import { failAtEachWrite } from '../testing/faults.ts';
import { exported, imported, offer } from '../testing/files.ts';
import { EPIC, Group, newcomers, ONE_DUNGEON } from '../testing/group.ts';
import { laptop } from '../testing/laptop.ts';

const buy = (item: string) => ({ kind: 'buy', item }) as const;

test('a game opens on another laptop with its whole history, to undo and to redo', async () => {
  const [home, away] = [laptop(), laptop()];
  const { saveId } = await home.create();
  const first = home.savedState;
  for (const command of randomCommands(home, 1, 110)) await home.play(command);
  const last = home.savedState;
  expect(home.position).toBe(110);
  while (home.position > 104) await home.undo();

  const file = await home.ask('archive.export', { kind: 'game', id: saveId });
  expect(file.name).toMatch(/^[\p{L}-]+\.oubliette-game$/u);
  const opened = await away.open(await imported(away, file.bytes));
  expect(opened).toMatchObject({ saveId, view: home.table.view, log: home.table.log, canRedo: true });
  expect(readTranscript(away.store, saveId)).toEqual(readTranscript(home.store, saveId));
  while (away.table.canRedo) await away.redo();
  expect(away.savedState).toBe(last);
  while (away.table.canUndo) await away.undo();
  expect(away.savedState).toBe(first);
});

test('a game of Relic travels too', async () => {
  const [home, away] = [laptop(), laptop()];
  const seat = { role: 'character', bot: false } as const;
  const options = { nemesis: false, halls: false, sanctuary: false };
  const { saveId, view } = await home.ask('relic.create', { seats: [seat, seat], options, scenario: null });
  await imported(away, await exported(home, 'game', saveId));
  expect(await away.open(saveId)).toMatchObject({ game: 'relic', view });
});

test('a game and a campaign bring their scenario and its pictures', async () => {
  const home = laptop();
  const picture = createCanvas(4, 4).toBuffer('image/png');
  const cover = hashOf(picture);
  new PictureFiles(home.store.database).put(cover, picture);
  const scenario = {
    ...shippedScenarios.find(({ id }) => id === 'tutorial'),
    id: 'mine',
    tutorial: false,
    cover,
  };
  home.store.scenarioFiles.put('mine', new TextEncoder().encode(JSON.stringify(scenario)));
  const { saveId } = await home.create({ ...TUTORIAL_GAME, scenarioId: 'mine' });
  const { id } = await Group.found(home, { kind: 'scenario', id: 'mine' });

  const [first, second] = [laptop(), laptop()];
  await imported(first, await exported(home, 'game', saveId));
  await imported(second, await exported(home, 'campaign', id));
  for (const { store } of [first, second])
    expect(new PictureFiles(store.database).get(cover)).toEqual(picture);
  await (await Group.open(second, id)).play('heroes');
});

test('a game that is already there is replaced or copied, as the player chooses', async () => {
  const host = laptop();
  const { saveId } = await host.create();
  const [start, file] = [host.savedState, await exported(host, 'game', saveId)];
  const { revision } = await host.play({ type: 'referee.setThreat', value: 5 });
  const later = host.savedState;

  expect(await offer(host, file)).toMatchObject({ outcome: 'clash', kind: 'game', cannotReplace: null });
  const copy = await imported(host, file, 'copy');
  expect([copy === saveId, host.savedState]).toEqual([false, later]);
  await imported(host, file, 'replace');
  expect((await host.open(saveId)).revision).toBeGreaterThan(revision);
  expect(host.savedState).toBe(start);
  expect(await host.ask('saves.list', {})).toHaveLength(2);
});

test('a campaign’s game can be finished elsewhere and brought back, and is still paid only once', async () => {
  const [home, away] = [laptop(), laptop()];
  const group = await Group.found(home);
  const saveId = await group.setOut();
  await away.open(await imported(away, await exported(home, 'game', saveId)));
  await away.play({ type: 'referee.endGame', winner: 'heroes' });
  const finished = await exported(away, 'game', saveId);

  await home.open(await imported(home, finished, 'replace'));
  await group.confirm();
  expect(await offer(home, finished)).toMatchObject({ cannotReplace: { key: 'campaign.sealedHere' } });
  expect((await home.refusalOf('archive.import', { bytes: finished, onClash: 'replace' })).key).toBe(
    'campaign.sealedHere',
  );
  await home.open(await imported(home, finished, 'copy'));
  expect((await home.refusalOf('campaign.confirm', group.result)).key).toBe('campaign.notOfCampaign');
  await home.ask('saves.delete', { id: saveId });
  await home.open(await imported(home, finished));
  expect((await home.refusalOf('campaign.confirm', group.result)).key).toBe('campaign.notOfCampaign');
  expect(await group.purses()).toEqual([700, 700]);
});

test('a hero travels, and is replaced or copied, but never replaced while away', async () => {
  const [home, away] = [laptop(), laptop()];
  const group = await Group.found(home);
  await group.do('mordrog', buy('axe'));
  const hero = group.hero('mordrog');
  const file = await exported(home, 'hero', hero.id);
  await imported(away, file);
  expect((await away.ask('campaign.list', {})).roster).toEqual([hero]);

  await group.do('mordrog', buy('chainMail'));
  expect(await offer(home, file)).toMatchObject({ outcome: 'clash', kind: 'hero', cannotReplace: null });
  await imported(home, file, 'copy');
  expect(await group.purses()).toEqual([200, 400]);
  await imported(home, file, 'replace');
  expect(await group.purses()).toEqual([300, 400]);
  expect((await home.ask('campaign.list', {})).roster).toHaveLength(3);
  await group.setOut();
  expect(await offer(home, file)).toMatchObject({ cannotReplace: { key: 'campaign.away' } });
});

test('a campaign travels with its heroes, its sealed games and the game under way', async () => {
  const [home, away] = [laptop(), laptop()];
  const group = await Group.found(home);
  await group.play('heroes');
  const saveId = await group.setOut();
  const file = await exported(home, 'campaign', group.id);

  expect(await failAtEachWrite(away, 'archive.import', { bytes: file, onClash: 'ask' })).toBeGreaterThan(15);
  const guests = await Group.open(away, group.id);
  const { campaign, heroes, sealedGames } = group.view;
  expect(guests.view).toMatchObject({ campaign, heroes, sealedGames, gameId: saveId });
  expect((await away.open(sealedGames[0] ?? '')).canUndo).toBe(false);
  await away.open(saveId);
  await guests.end('heroes');
  await guests.confirm();
  expect(await guests.purses()).toEqual([700 + 200 + 200, 700 + 200 + 200]);

  const returned = await exported(away, 'campaign', group.id);
  expect(await offer(home, returned)).toMatchObject({
    outcome: 'clash',
    kind: 'campaign',
    cannotReplace: null,
  });
  await imported(home, returned, 'replace');
  expect(await group.purses()).toEqual([1100, 1100]);
  expect(group.view).toMatchObject({ gameId: null, sealedGames: [...sealedGames, saveId] });
});

test('a copy of a campaign shares nothing with the first, and keeps its place in an epic', async () => {
  const host = laptop();
  const group = await Group.found(host, EPIC);
  await group.play('heroes', 'landrec');
  const before = await group.refresh();
  const copy = await Group.open(
    host,
    await imported(host, await exported(host, 'campaign', group.id), 'copy'),
  );
  await copy.play('heroes');
  expect(copy.view.heroes.map(({ fate }) => fate)).toEqual(['alive', 'fallen']);
  expect(await group.refresh()).toMatchObject({
    campaign: before.campaign,
    heroes: before.heroes,
    sealedGames: before.sealedGames,
  });
});

test('a campaign cannot replace heroes who are away with another', async () => {
  const host = laptop();
  const group = await Group.found(host);
  const file = await exported(host, 'campaign', group.id);
  await (await Group.found(host, ONE_DUNGEON, group.members)).setOut();
  expect((await host.refusalOf('archive.import', { bytes: file, onClash: 'replace' })).key).toBe(
    'campaign.away',
  );
});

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
