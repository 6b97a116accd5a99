import { expect, test } from 'vitest';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { SAMPLE } from '../../../../shared/dungeon/model/scenario/testing/sample.ts';
import { stateOn } from '../../../testing/dungeon-play.ts';
import { closedAfterTest } from '../../../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../../../testing/test-host.ts';
import { bytesOf } from '../import/testing/importing.ts';

const newHost = () => closedAfterTest(new TestHost(':memory:', dungeonGame));
const publish = (host, source, format = 'bundle') => host.ask('library.export', { source, format });
const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]));
const text = { en: 'Text' };

async function hostWith(changes) {
  const host = newHost();
  await host.ask('packs.add', { bytes: bytesOf({ formatVersion: 1, id: 'house', name: text, ...changes }) });
  return host;
}

async function contentPlayed(host, scenarioId) {
  await host.create({ ...TUTORIAL_GAME, scenarioId });
  const { monsters, items, dice } = stateOn(host).setup.pack;
  return { monsters: byId(monsters), items: byId(items), dice };
}

const KIND = SAMPLE.monsters[0].kind;
const TOUGHER = { monsters: { [KIND]: { normal: { life: 44 } } } };
const [treasure, other] = corePack.items.filter(({ source }) => source === 'copper');

test('a published file plays with what packs made of its monsters, the treasure decks and the dice', async () => {
  const author = await hostWith({
    ...TOUGHER,
    items: { [treasure.id]: { withdrawn: true }, heirloom: { like: other.id, name: { en: 'Heirloom' } } },
    dice: { red: new Array(6).fill({ damage: 3 }) },
  });
  await author.ask('library.open', { name: 'file', bytes: bytesOf(SAMPLE) });
  const { file, problems } = await publish(author, { scenario: SAMPLE });
  const friend = newHost();
  await friend.ask('library.open', file);

  const played = await contentPlayed(friend, SAMPLE.id);
  expect(played).toEqual(await contentPlayed(author, SAMPLE.id));
  expect([played.monsters[KIND].normal.life, played.dice.red[0], played.items.heirloom.name.en]).toEqual([
    44,
    { damage: 3 },
    'Heirloom',
  ]);
  expect(problems.filter(({ message }) => message.includes('packs'))).toEqual([]);
});

test('the author is told of the heroes and the shop items that do not travel', async () => {
  const author = await hostWith({ heroes: { mordrog: { life: 20 } }, items: { axe: { price: 75 } } });
  const { problems } = await publish(author, { scenario: SAMPLE });
  expect(problems).toContainEqual({ severity: 'warning', message: expect.stringContaining('Mordrog, Axe') });
});

test('a scenario’s dice are held to the limits of a pack’s', async () => {
  const scenario = { ...SAMPLE, content: { dice: { red: new Array(6).fill({ surges: 40 }) } } };
  const { problems } = await newHost().ask('library.open', { name: 'file', bytes: bytesOf(scenario) });
  expect(problems[0]).toMatchObject({
    severity: 'error',
    message: expect.stringContaining('content.dice.red'),
  });
});

test('a scenario that ships is exported as it ships, so that any library takes it', async () => {
  const everyMonster = corePack.monsters.map(({ id }) => [id, { normal: { life: 44 } }]);
  const author = await hostWith({ monsters: Object.fromEntries(everyMonster) });
  const { file } = await publish(author, { kind: 'scenario', id: 'drowned-bell' });
  expect((await newHost().ask('library.open', file)).outcome).toBe('held');
});

test('the copy of an installed scenario is published beside the original', async () => {
  const host = newHost();
  await host.ask('library.open', { name: 'file', bytes: bytesOf(SAMPLE) });
  const original = await host.ask('library.scenario', { id: SAMPLE.id });
  const { id } = await host.ask('editor.create', { scenario: { ...original, author: 'Another' } });
  const { outcome } = await host.ask('library.install', { source: await host.ask('editor.get', { id }) });
  expect([id === SAMPLE.id, outcome]).toEqual([false, 'installed']);
  expect(await host.ask('library.scenario', { id: SAMPLE.id })).toEqual(original);
});

test.each([
  ['The King’s Cellar: 2/3?', 'The-King-s-Cellar-2-3.oubliette'],
  ['Łódź подвал', 'Łódź-подвал.oubliette'],
  ['../../..', 'Oubliette.oubliette'],
])('a scenario called %s is published as %s', async (title, name) => {
  const scenario = { ...SAMPLE, id: 'scenario-15152ny', title: { en: title } };
  expect((await publish(newHost(), { scenario })).file.name).toBe(name);
});

test('errors name a campaign’s draft, and an installed scenario that cannot be played, by their titles', async () => {
  const title = { en: 'The Cellar' };
  const broken = { ...SAMPLE, id: 'scenario-15152ny', title, start: [] };
  const { problems } = await publish(newHost(), { campaign: {}, scenarios: [broken] });
  expect(problems[0].message).toMatch(/^In “The Cellar”: /);

  const host = newHost();
  host.store.scenarioFiles.put(broken.id, bytesOf(broken));
  expect((await host.ask('library.list', {})).unplayable).toMatchObject([{ id: broken.id, title }]);
});
