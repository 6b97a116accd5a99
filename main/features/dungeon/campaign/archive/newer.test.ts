import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exported, imported, offer, tampered } from '../testing/files.ts';
import { Group, ONE_DUNGEON, SAGA } from '../testing/group.ts';
import { laptop } from '../testing/laptop.ts';

const buy = (item: string) => ({ kind: 'buy', item }) as const;
const sides = async (host, file) =>
  (await offer(host, file)).affected.map(({ kind, newer }) => `${kind} ${newer}`);
const roster = async (host) => (await host.ask('campaign.list', {})).roster;
const levels = async (group: Group) => (await group.refresh()).heroes.map(({ level }) => level);

/** The same campaign on two laptops. */
async function twoLaptops() {
  const home = await Group.found(laptop());
  const host = laptop();
  const away = await Group.open(host, await imported(host, await exported(home.host, 'campaign', home.id)));
  return { home, away, fromAway: () => exported(host, 'campaign', home.id) };
}

/** Mordrog falls with an empty purse. */
async function fall(group: Group) {
  await group.do('mordrog', buy('axe'));
  await group.play('overlord', 'mordrog');
  return group.hero('mordrog').id;
}

async function bury(group: Group, heroId: string) {
  await group.refresh();
  group.view = await group.host.ask('campaign.succeed', { ...group.at, heroId, sheet: 'corbin' });
}

test('heroes who have gone further in another campaign are named, and kept unless the player replaces them', async () => {
  const host = laptop();
  const first = await Group.found(host);
  const file = await exported(host, 'campaign', first.id);
  const second = await Group.found(host, ONE_DUNGEON, first.members);
  await second.play('heroes');
  await host.ask('campaign.delete', { id: first.id });

  const parties = [second.view.campaign.definition.title];
  const standings = { here: { params: { level: 2 } }, file: { params: { level: 1 } } };
  expect((await offer(host, file)).affected).toMatchObject([
    { kind: 'hero', name: { en: 'Mordrog' }, newer: 'here', parties, ...standings },
    { kind: 'hero', newer: 'here', parties },
  ]);
  await imported(host, file, 'newer');
  expect(await levels(first)).toEqual([2, 2]);
  await imported(host, file, 'replace');
  expect(await levels(first)).toEqual([1, 1]);
});

test('a campaign that went on elsewhere is taken whole, and its older file then changes nothing', async () => {
  const { home, away, fromAway } = await twoLaptops();
  const old = await fromAway();
  expect(await sides(home.host, old)).toEqual(['campaign same', 'hero same', 'hero same']);
  await away.do('mordrog', buy('axe'));
  expect(await sides(home.host, await fromAway())).toEqual(['campaign file', 'hero file', 'hero same']);

  await away.play('heroes');
  const gameId = await away.setOut();
  await imported(home.host, await fromAway(), 'newer');
  const { campaign, heroes } = away.view;
  expect(await home.refresh()).toMatchObject({ campaign, heroes, gameId });
  expect(await sides(home.host, old)).toEqual(['campaign here', 'hero here', 'hero here']);
  await imported(home.host, old, 'newer');
  expect(await home.refresh()).toMatchObject({ campaign, heroes, gameId });
});

test('a campaign played on both sides stays as it is here', async () => {
  const { home, away, fromAway } = await twoLaptops();
  await home.play('overlord');
  await away.play('heroes');
  await away.play('heroes');
  expect(await sides(home.host, await fromAway())).toEqual(['campaign both', 'hero both', 'hero both']);
  await imported(home.host, await fromAway(), 'newer');
  expect(await levels(home)).toEqual([2, 2]);
  expect(home.view.campaign.reports.map(({ winner }) => winner)).toEqual(['overlord']);
});

test('heroes do not run ahead of a campaign that stays because it has shopped here', async () => {
  const { home, away, fromAway } = await twoLaptops();
  await home.do('mordrog', buy('axe'));
  await away.play('heroes');
  expect(await sides(home.host, await fromAway())).toEqual(['campaign both', 'hero both', 'hero both']);
});

test('a hero’s file with more scenarios is not newer if it lacks a victory won here', async () => {
  const { home, away } = await twoLaptops();
  await home.play('heroes');
  await away.play('overlord');
  await away.play('overlord');
  const file = await exported(away.host, 'hero', away.hero('mordrog').id);
  expect(await sides(home.host, file)).toEqual(['hero both']);
});

test('a game under way here is not given up for a file that has only shopped', async () => {
  const { home, away, fromAway } = await twoLaptops();
  const gameId = await home.setOut();
  await away.do('mordrog', buy('axe'));
  await imported(home.host, await fromAway(), 'newer');
  expect(await home.purses()).toEqual([400, 400]);
  expect(home.view.gameId).toBe(gameId);
});

test('a game that older heroes set out on cannot pay, and so roll back, the heroes who are kept', async () => {
  const { home, away, fromAway } = await twoLaptops();
  const saveId = await away.setOut();
  await (await Group.found(home.host, ONE_DUNGEON, home.members)).play('heroes');
  await home.host.ask('campaign.delete', { id: home.id });
  expect((await offer(home.host, await fromAway())).caveat.key).toBe('campaign.gameSetApart');
  await imported(home.host, await fromAway(), 'newer');
  expect([await levels(home), home.view.gameId]).toEqual([[2, 2], null]);
  expect(await home.host.open(saveId)).toMatchObject({ saveId });
});

test('a hero’s file and a game’s file are taken only when they are further on', async () => {
  const { home, away } = await twoLaptops();
  const { id } = home.hero('mordrog');
  const novice = await exported(away.host, 'hero', id);
  const saveId = await away.setOut();
  const start = await exported(away.host, 'game', saveId);
  await away.end('heroes');
  const end = await exported(away.host, 'game', saveId);
  await away.confirm();
  await imported(home.host, await exported(away.host, 'hero', id), 'newer');
  await imported(home.host, novice, 'newer');
  expect(await levels(home)).toEqual([2, 1]);

  await imported(home.host, start);
  expect(await sides(home.host, end)).toEqual(['game file']);
  await imported(home.host, end, 'newer');
  expect(await sides(home.host, start)).toEqual(['game here']);
  await imported(home.host, start, 'newer');
  expect(await sides(home.host, end)).toEqual(['game same']);
});

const withChronicleAlone = (file) => {
  const { 'buried.json': _, ...entries } = unzipSync(file);
  return zipSync(entries);
};

test.each([
  ['replace', 'lists them', (file) => file],
  ['newer', 'lists them', (file) => file],
  ['replace', 'has only its chronicle', withChronicleAlone],
  ['newer', 'has only its chronicle', withChronicleAlone],
])('V9.8 a hero laid to rest elsewhere is so here, with %s and a file that %s', async (choice, _, shaped) => {
  const { home, away, fromAway } = await twoLaptops();
  const heroId = await fall(away);
  await bury(away, heroId);
  const file = shaped(await fromAway());
  expect((await offer(home.host, file)).affected).toContainEqual(
    expect.objectContaining({ id: heroId, newer: 'file' }),
  );
  await imported(home.host, file, choice);
  expect((await roster(home.host)).find(({ id }) => id === heroId).fate).toBe('buried');
  expect((await home.refresh()).heroes.map(({ hero }) => hero)).toEqual(['corbin', 'landrec']);
});

test('V9.8 an older file does not raise a hero who was laid to rest here', async () => {
  const group = await Group.found(laptop());
  const heroId = await fall(group);
  const file = await exported(group.host, 'hero', heroId);
  await bury(group, heroId);
  await imported(group.host, file, 'newer');
  expect((await roster(group.host)).find(({ id }) => id === heroId).fate).toBe('buried');

  const campaign = await exported(group.host, 'campaign', group.id);
  const raised = tampered(campaign, 'buried.json', ({ heroes }) =>
    Object.assign(heroes[0], { fate: 'alive' }),
  );
  expect((await offer(laptop(), raised)).problems[0].message).toContain('buried.json');
});

test('V9.8 the other parties of a hero are named before the burial, and told after it', async () => {
  const host = laptop();
  const group = await Group.found(host, SAGA);
  const other = await Group.found(host, ONE_DUNGEON, group.members);
  const heroId = await fall(group);
  expect(group.view.otherParties).toEqual({ [heroId]: [other.view.campaign.definition.title] });
  await bury(group, heroId);
  const told = async () => (await other.refresh()).campaign.chronicle.at(-1).line;
  expect(await told()).toMatchObject({
    key: 'campaign.log.buriedElsewhere',
    params: { who: { en: 'Mordrog' } },
  });
  await host.ask('roster.delete', { id: group.hero('landrec').id });
  expect((await told()).key).toBe('campaign.log.leaves');
});

test('copies of a campaign, of its heroes and of its games are told from the originals and from each other', async () => {
  const host = laptop();
  const group = await Group.found(host);
  await host.ask('roster.rename', { id: group.hero('mordrog').id, player: 'Z'.repeat(40) });
  await group.refresh();
  const saveId = await group.setOut();
  const file = await exported(host, 'campaign', group.id);
  const first = await Group.open(host, await imported(host, file, 'copy'));
  const second = await Group.open(host, await imported(host, file, 'copy'));
  const names = ({ view }: Group) => [view.campaign.name, ...view.heroes.map(({ player }) => player)];
  expect([group, first, second].map(names)).toEqual([
    [null, 'Z'.repeat(40), null],
    ['(copy)', `${'Z'.repeat(33)} (copy)`, '(copy)'],
    ['(copy 2)', `${'Z'.repeat(31)} (copy 2)`, '(copy 2)'],
  ]);
  const game = await imported(host, await exported(host, 'game', saveId), 'copy');
  expect(await host.ask('archive.copies', {})).toEqual([first.view.gameId, second.view.gameId, game]);
});
