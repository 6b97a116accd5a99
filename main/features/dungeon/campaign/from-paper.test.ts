import { expect, test } from 'vitest';
import type { CardboardGame, Loot } from '../../../../shared/dungeon/campaign/cardboard.ts';
import { type PaperSheet, paperSheetOf } from '../../../../shared/dungeon/campaign/paper-sheet.ts';
import { isCamping, isOver, nextLeg } from '../../../../shared/dungeon/campaign/road.ts';
import type { Side } from '../../../../shared/dungeon/model/vocabulary.ts';
import type { RequestOf } from '../../../../shared/protocol.ts';
import { stateOn } from '../../../testing/dungeon-play.ts';
import type { TestHost } from '../../../testing/test-host.ts';
import { exported, imported, offer } from './testing/files.ts';
import { EPIC, Group, SAGA } from './testing/group.ts';
import { laptop } from './testing/laptop.ts';

const OPEN = { kind: 'open', id: 'open-road' } as const;

const SHEET: PaperSheet = {
  level: 3,
  coins: 475,
  traits: { melee: ['silver', 'black', 'black', 'black'], ranged: [], magic: [] },
  items: [
    { id: 'millstoneMaul', equipped: true },
    { id: 'healingPotion', equipped: true },
    { id: 'daybreak', equipped: false },
  ],
  fallen: false,
  advanceDue: false,
};

function veterans(mordrog: Partial<PaperSheet> = {}, firstChapter = 2): RequestOf<'campaign.create'> {
  const members = [
    { sheet: 'mordrog', player: null, paper: { ...SHEET, ...mordrog } },
    { sheet: 'landrec', player: null, paper: { ...SHEET, coins: 50, items: [], advanceDue: true } },
  ];
  return { source: SAGA, name: null, members, mixedLevels: false, firstChapter };
}

const enter = async (host: TestHost, mordrog?: Partial<PaperSheet>): Promise<Group> =>
  new Group(host, await host.ask('campaign.create', veterans(mordrog)));

const notes = ({ view }: Group): string[] =>
  view.campaign.chronicle.map(({ line }) => line.key.replace('campaign.log.', ''));

function cardboard(
  group: Group,
  winner: Side,
  loot: Record<string, Partial<Loot>> = {},
  title: CardboardGame['title'] = null,
): RequestOf<'campaign.record'> {
  const blank = { standing: true, coins: 0, found: [], spent: [] };
  return {
    ...group.at,
    game: {
      title,
      winner,
      loot: group.view.heroes.map(({ id, hero }) => ({ heroId: id, ...blank, ...loot[hero] })),
    },
  };
}

async function record(...game: Parameters<typeof cardboard>): Promise<void> {
  const [group] = game;
  group.view = await group.host.ask('campaign.record', cardboard(...game));
}

async function correct(group: Group, sheet: string, changes: Partial<PaperSheet>): Promise<void> {
  const hero = group.hero(sheet);
  const paper = { ...paperSheetOf(hero), ...changes };
  group.view = await group.host.ask('campaign.correct', { ...group.at, heroId: hero.id, paper });
}

async function pick(group: Group, scenarioId: string): Promise<void> {
  group.view = await group.host.ask('campaign.pick', { ...group.at, scenarioId });
}

test('V9.2: a level 3 party from paper starts chapter 3, and only an advance still due is paid', async () => {
  const host = laptop();
  const group = await enter(host);
  expect(await group.purses()).toEqual([475, 50 + 200]);
  expect(notes(group)).toEqual(['startsAt', 'entered', 'entered', 'advance']);
  await group.setOut();
  const { setup, heroes } = stateOn(host);
  expect([setup.scenario.id, setup.level]).toEqual(['campaign-3', 3]);
  expect(heroes[0]).toMatchObject({ coins: 475, traits: SHEET.traits, items: SHEET.items });
  await group.end('heroes');
  await group.confirm();
  expect(await group.purses()).toEqual([475 + 300 + 200, 250 + 300 + 200]);
  expect(nextLeg(group.view.campaign)?.scenarioId).toBe('campaign-4');
});

test('V9.8: a hero entered as fallen pays the temple before the advance, and before any game', async () => {
  const group = await enter(laptop(), { fallen: true, advanceDue: true });
  expect(await group.host.refusalOf('campaign.record', cardboard(group, 'heroes'))).toMatchObject({
    key: 'campaign.fallen',
  });
  await group.do('mordrog', { kind: 'resurrect' });
  expect(group.hero('mordrog').coins).toBe(475 - 400 + 200);
});

const worn = (...ids: string[]): Partial<PaperSheet> => ({
  items: ids.map((id) => ({ id, equipped: true })),
});

test.each([
  ['V10.6: a gold item equipped at level 3', veterans(worn('daybreak')), 'campaign.levelTooLow'],
  ['B2.12: three hands', veterans(worn('axe', 'sword')), 'campaign.noRoomToEquip'],
  [
    'V10.4: a red power die',
    veterans({ traits: { ...SHEET.traits, magic: ['red'] } }),
    'campaign.notPowerDie',
  ],
  ['V9.6: levels 3 and 5', veterans({ level: 5 }), 'campaign.levelGap'],
  ['an unknown item', veterans(worn('spoon')), 'refuse.unknownContent'],
  ['a seventh chapter of six', veterans({}, 6), 'campaign.noSuchChapter'],
])('%s is refused, and nobody is written in the roster', async (_, request, key) => {
  const host = laptop();
  expect(await host.refusalOf('campaign.create', request)).toMatchObject({ key });
  expect(await host.ask('campaign.list', {})).toMatchObject({ campaigns: [], roster: [] });
});

test('V9.2, V9.3, V9.5, V9.8: a victory on cardboard pays those standing, and can be undone', async () => {
  const group = await enter(laptop());
  const before = group.view;
  await record(group, 'heroes', {
    mordrog: { coins: 300, found: ['wardenPlate'], spent: ['healingPotion'] },
    landrec: { coins: 300, standing: false },
  });
  expect(group.view.heroes).toMatchObject([
    { level: 4, coins: 475 + 300 + 300 + 200, fate: 'alive', career: { scenarios: 1, victories: 1 } },
    { level: 4, coins: 250 + 300, fate: 'fallen' },
  ]);
  expect(group.hero('mordrog').items.map(({ id }) => id)).toEqual([
    'millstoneMaul',
    'daybreak',
    'wardenPlate',
  ]);
  expect(group.view.campaign.reports).toMatchObject([
    {
      chapter: 2,
      cardboard: true,
      shares: [
        { loot: 300, reward: 300 },
        { reward: 0, resurrection: 200 },
      ],
    },
  ]);
  expect(notes(group)).toContain('recorded');
  expect(await group.host.ask('campaign.undo', group.at)).toMatchObject({
    campaign: before.campaign,
    heroes: before.heroes,
  });
});

test('V9.5: a defeat in a scenario of the group’s own gives a level, and leaves the story where it was', async () => {
  const group = await enter(laptop());
  await record(group, 'overlord', {}, 'Zoé’s <b>{crypt}');
  expect(group.view.heroes).toMatchObject([
    { level: 4, coins: 475 + 200 },
    { level: 4, coins: 250 + 200 },
  ]);
  expect(nextLeg(group.view.campaign)?.chapter).toBe(2);
  await record(group, 'overlord');
  const { story } = await group.host.ask('library.scenario', { id: 'campaign-3' });
  expect(await group.host.ask('campaign.epilogues', { id: group.id })).toEqual([null, story.defeat]);
  const away = laptop();
  const copy = await Group.open(away, await imported(away, await exported(group.host, 'campaign', group.id)));
  expect(copy.view.campaign).toEqual(group.view.campaign);
});

test('V9.10: the first half of an epic on cardboard carries its life and fatigue into the second', async () => {
  const host = laptop();
  const group = await Group.found(host, EPIC);
  const refused = async (...game: [Record<string, Partial<Loot>>, string?]): Promise<string> =>
    (await host.refusalOf('campaign.record', cardboard(group, 'heroes', ...game))).key;
  expect(await refused({ mordrog: { life: 33 } })).toBe('campaign.pastMaximum');
  expect(await refused({ mordrog: { spent: ['axe'] } })).toBe('campaign.notOwned');
  await record(group, 'heroes', { mordrog: { life: 20, fatigue: 1 }, landrec: { standing: false } });
  expect(isCamping(group.view.campaign)).toBe(true);
  expect(await refused({}, 'A detour')).toBe('campaign.epicFirst');
  await expect(correct(group, 'mordrog', { fallen: true })).rejects.toThrow('campaign.noFallInCamp');
  await group.setOut();
  expect(stateOn(host).heroes).toMatchObject([
    { maxLife: 32, life: 20, fatigue: 1 },
    { maxLife: 24, life: 0 },
  ]);
});

test('a correction notes each change, and an older file does not roll it back', async () => {
  const host = laptop();
  const group = await enter(host, { level: 4 });
  const older = await exported(host, 'hero', group.hero('mordrog').id);
  const items = [...SHEET.items.slice(0, 2), { id: 'leather', equipped: true }];
  await correct(group, 'mordrog', {
    level: 3,
    coins: 25,
    items,
    traits: { ...SHEET.traits, magic: ['gold'] },
  });
  expect(group.hero('mordrog')).toMatchObject({ level: 3, coins: 25, items });
  expect(group.view.campaign.chronicle.slice(-6).map(({ line }) => line)).toMatchObject([
    { key: 'campaign.log.corrected' },
    { key: 'campaign.log.corrects.level', params: { from: 4, to: 3 } },
    { key: 'campaign.log.corrects.coins', params: { from: 475, to: 25 } },
    { params: { change: 'removed', item: { en: 'Daybreak' } } },
    { params: { change: 'added', type: 'magic', die: 'gold' } },
    { key: 'campaign.log.corrects.item', params: { change: 'added' } },
  ]);
  expect(await offer(host, older)).toMatchObject({ affected: [{ newer: 'here' }] });
});

test('an open-ended campaign plays what is picked, travels, and goes on until it is ended', async () => {
  const home = laptop();
  const first = await Group.found(home, OPEN);
  expect(await first.purses()).toEqual([400, 400]);
  expect(await home.refusalOf('campaign.setOut', first.departure)).toMatchObject({
    key: 'campaign.nothingPicked',
  });
  await pick(first, 'campaign-2');
  await pick(first, 'drowned-bell');
  const saveId = await first.setOut();
  expect(stateOn(home).setup.scenario.id).toBe('drowned-bell');
  await first.end('heroes');
  expect(await home.ask('campaign.payout', { saveId })).toMatchObject({ next: 'town' });
  await first.confirm();

  const away = laptop();
  const group = await Group.open(away, await imported(away, await exported(home, 'campaign', first.id)));
  expect(await group.purses()).toEqual([400 + 200 + 100, 400 + 200 + 100]);
  await pick(group, 'drowned-bell');
  await record(group, 'overlord');
  await pick(group, 'campaign-1');
  expect(isOver(group.view.campaign)).toBe(false);
  const { campaign } = await away.ask('campaign.end', group.at);
  expect(isOver(campaign)).toBe(true);
  expect(campaign.definition.chapters).toEqual([
    { scenarios: ['drowned-bell'] },
    { scenarios: ['drowned-bell'] },
  ]);
});

test('a campaign with a story of its own takes no pick', async () => {
  const group = await Group.found(laptop());
  await expect(pick(group, 'drowned-bell')).rejects.toThrow('campaign.notOpenEnded');
});
