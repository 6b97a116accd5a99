import { expect, test } from 'vitest';
import { nextLeg } from '../../../../shared/dungeon/campaign/road.ts';
import { stateOn, viewOn } from '../../../testing/dungeon-play.ts';
import { scratchPath } from '../../../testing/scratch.ts';
import type { TestHost } from '../../../testing/test-host.ts';
import { EPIC, Group, newcomers, ONE_DUNGEON, SAGA } from './testing/group.ts';
import { laptop } from './testing/laptop.ts';

const buy = (item: string) => ({ kind: 'buy', item }) as const;
const train = (type: 'melee' | 'magic', die: 'black' | 'silver' | 'gold') =>
  ({ kind: 'train', type, die }) as const;

/** The referee hands each hero what that many gold piles give (V9.4). */
async function takeGold(host: TestHost, piles: number): Promise<void> {
  for (const { id, coins } of piles > 0 ? stateOn(host).heroes : []) {
    await host.play({ type: 'referee.setStat', figureId: id, stat: 'coins', value: coins + 100 * piles });
  }
}

test('V9.2 a party goes through all six scenarios, with the purse checked at each stop', async () => {
  const host = laptop(scratchPath());
  const group = await Group.found(host);
  const played: unknown[] = [];
  async function adventure(piles: number, winner: 'heroes' | 'overlord', ...fallen: string[]): Promise<void> {
    await group.setOut();
    played.push([stateOn(host).setup.scenario.id, stateOn(host).setup.level]);
    await takeGold(host, piles);
    await group.end(winner, ...fallen);
    await group.confirm();
    await host.restart();
  }

  // 300 to start with, and the first advance.
  expect(await group.purses()).toEqual([400, 400]);
  await group.do('mordrog', buy('axe'), buy('chainMail'), buy('healingPotion'));
  await group.do('landrec', buy('immolation'));
  expect(await group.purses()).toEqual([125, 200]);

  // Three piles, a reward of 200 and an advance of 100.
  await adventure(3, 'heroes');
  expect(await group.purses()).toEqual([725, 800]);
  await group.do('mordrog', train('melee', 'black'));
  await group.do('landrec', train('magic', 'silver'));
  expect(await group.purses()).toEqual([225, 50]);

  // One pile. Mordrog has 200 and 200; Landrec has fallen, and has neither.
  await adventure(1, 'heroes', 'landrec');
  expect(await group.purses()).toEqual([725, 150]);
  // The rune fetches 100, the temple takes 200, and the advance of 200 buys the rune back.
  await group.do('landrec', { kind: 'sell', item: 'immolation' }, { kind: 'resurrect' }, buy('immolation'));
  expect(await group.purses()).toEqual([725, 50]);

  // A retreat with two piles: no reward, and an advance of 200.
  await adventure(2, 'overlord');
  expect(await group.purses()).toEqual([1125, 450]);
  await group.do('mordrog', train('melee', 'silver'));
  expect(await group.purses()).toEqual([375, 450]);

  // Three piles, 300 and 300.
  await adventure(3, 'heroes');
  expect(await group.purses()).toEqual([1275, 1350]);
  await group.do('mordrog', train('melee', 'gold'));
  expect(await group.purses()).toEqual([275, 1350]);

  // No pile, 400 and 300.
  await adventure(0, 'heroes');
  expect(await group.purses()).toEqual([975, 2050]);

  // Three piles, and glory.
  await adventure(3, 'heroes');
  expect(await group.purses()).toEqual([1275, 2350]);

  expect(played).toEqual([1, 2, 3, 4, 5, 6].map((level) => [`campaign-${level}`, level]));
  expect(nextLeg(group.view.campaign)).toBeNull();
  expect(group.hero('mordrog')).toMatchObject({
    level: 6,
    traits: { melee: ['gold', 'black', 'black', 'black'] },
    career: { scenarios: 6, victories: 5, falls: 0 },
  });
  expect((await host.refusalOf('campaign.setOut', group.departure)).key).toBe('campaign.over');

  // The advance of 300 comes with the next adventure.
  expect(await (await Group.found(host, ONE_DUNGEON, group.members)).purses()).toEqual([1575, 2650]);
});

test('a hero is in one unfinished game at a time, and deleting that game frees the hero as before', async () => {
  const host = laptop();
  const first = await Group.found(host);
  const second = await Group.found(host, ONE_DUNGEON, first.members);
  const { id: heroId } = first.hero('mordrog');
  const saveId = await first.setOut();
  await host.play({ type: 'referee.setStat', figureId: 'mordrog', stat: 'coins', value: 5000 });

  const refusals = [
    await host.refusalOf('campaign.setOut', first.departure),
    await host.refusalOf('campaign.act', { ...first.at, heroId, deed: buy('axe') }),
    await host.refusalOf('campaign.setOut', second.departure),
    await host.refusalOf('campaign.act', { ...second.at, heroId, deed: buy('axe') }),
    await host.refusalOf('campaign.create', {
      source: SAGA,
      name: null,
      members: first.members,
      mixedLevels: false,
    }),
    await host.refusalOf('roster.delete', { id: heroId }),
  ];
  expect(refusals.map(({ key }) => key)).toEqual([
    ...new Array(2).fill('campaign.underWay'),
    ...new Array(4).fill('campaign.away'),
  ]);

  await host.ask('saves.delete', { id: saveId });
  expect(await first.purses()).toEqual([400, 400]);
  expect(first.view).toMatchObject({ gameId: null, campaign: { reports: [] } });
  await second.play('heroes');
  expect(await first.purses()).toEqual([400 + 200 + 100, 400 + 200 + 100]);
});

test('V9.9 between the halves of an epic, its heroes can go nowhere else', async () => {
  const host = laptop();
  const epic = await Group.found(host, EPIC);
  const other = await Group.found(host, ONE_DUNGEON, epic.members);
  await epic.play('heroes', 'landrec');
  const deed = { ...other.at, heroId: epic.hero('mordrog').id, deed: buy('healingPotion') };
  expect((await host.refusalOf('campaign.act', deed)).key).toBe('campaign.away');
  const team = { ...epic.at, name: null, members: newcomers('corbin', 'silhouette'), mixedLevels: false };
  expect((await host.refusalOf('campaign.regroup', team)).key).toBe('campaign.partyFixed');

  await epic.setOut();
  expect(stateOn(host).setup.scenario.id).toBe('epic-2');
  expect(stateOn(host).heroes.map(({ life }) => life)).toEqual([32, 0]);
  expect(viewOn(host).result).toBeNull();
});

test('V9.6 V9.7 heroes of the roster are mixed into parties', async () => {
  const host = laptop();
  const group = await Group.found(host);
  await group.play('heroes');
  await group.play('heroes');
  const team = {
    ...group.at,
    name: 'Odd ones',
    members: [{ id: group.hero('mordrog').id }, ...newcomers('corbin')],
  };
  expect((await host.refusalOf('campaign.regroup', { ...team, mixedLevels: false })).rule).toBe('V9.6');
  expect((await host.ask('campaign.list', {})).roster).toHaveLength(2);

  group.view = await host.ask('campaign.regroup', { ...team, mixedLevels: true });
  await group.setOut();
  expect(stateOn(host).setup.level).toBe(2);
  const { roster, absences } = await host.ask('campaign.list', {});
  expect(roster.filter(({ id }) => !absences[id])).toMatchObject([{ hero: 'landrec', level: 3 }]);
});

test('V9.8 a hero who is given up stays in the roster, and leaves every party', async () => {
  const host = laptop();
  const group = await Group.found(host);
  const other = await Group.found(host, ONE_DUNGEON, group.members);
  await group.do('mordrog', buy('axe'));
  await group.play('overlord', 'mordrog');
  await host.ask('campaign.succeed', { ...group.at, heroId: group.hero('mordrog').id, sheet: 'mordrog' });
  expect(await group.purses()).toEqual([300 + 100 + 100, 500]);
  expect((await other.refresh()).heroes).toMatchObject([{ hero: 'landrec' }]);
  const { roster } = await host.ask('campaign.list', {});
  expect(roster.map(({ fate }) => fate).sort()).toEqual(['alive', 'alive', 'buried']);
});

test('dealings in town are taken back one by one, but not across a game or another party’s visit', async () => {
  const host = laptop();
  const group = await Group.found(host);
  const { chronicle } = group.view.campaign;
  const stale = { ...group.at, heroId: group.hero('mordrog').id, deed: buy('axe') };
  await group.do('mordrog', buy('axe'), { kind: 'sell', item: 'axe' });
  expect((await host.refusalOf('campaign.act', stale)).key).toBe('host.stale');
  for (const coins of [300, 400]) {
    await host.ask('campaign.undo', group.at);
    expect(await group.purses()).toEqual([coins, 400]);
  }
  expect(group.view).toMatchObject({ canUndo: false, campaign: { chronicle } });

  await group.do('mordrog', buy('axe'));
  await (await Group.found(host, ONE_DUNGEON, group.members)).play('heroes');
  expect((await host.refusalOf('campaign.undo', group.at)).key).toBe('host.nothingToUndo');
  await group.do('mordrog', buy('dagger'));
  await group.play('heroes');
  expect((await host.refusalOf('campaign.undo', group.at)).key).toBe('host.nothingToUndo');
});

test('bot heroes shop on the way out, and people do not', async () => {
  const host = laptop();
  const group = await Group.found(host);
  const bots = { overlord: null, heroes: ['landrec'], peeking: false };
  await host.open((await host.ask('campaign.setOut', { ...group.departure, bots })).saveId);
  expect(stateOn(host).heroes.map(({ items }) => items.length > 0)).toEqual([false, true]);
  expect(await group.purses()).toEqual(stateOn(host).heroes.map(({ coins }) => coins));
});

test('V9.8 a fallen bot pays the temple on the way out, unless that is switched off, which is remembered', async () => {
  const host = laptop();
  const group = await Group.found(host);
  const bots = { overlord: null, heroes: ['mordrog'], peeking: false };
  await host.open((await host.ask('campaign.setOut', { ...group.departure, bots, botsShop: false })).saveId);
  await group.end('heroes', 'mordrog');
  await group.confirm();
  expect(group.view.campaign.botsShop).toBe(false);
  const refusal = await host.refusalOf('campaign.setOut', { ...group.departure, bots, botsShop: false });
  expect(refusal.key).toBe('campaign.fallen');
  await host.ask('campaign.setOut', { ...group.departure, bots });
  const { campaign, heroes } = await group.refresh();
  expect([campaign.botsShop, heroes[0].fate]).toEqual([undefined, 'alive']);
});

test('deleting a campaign keeps its heroes and its sealed games, and drops its unfinished one', async () => {
  const host = laptop();
  const group = await Group.found(host);
  await group.play('heroes');
  const { saveId } = host.table;
  await group.setOut();
  await host.ask('campaign.delete', { id: group.id });
  const { campaigns, roster, absences } = await host.ask('campaign.list', {});
  expect([campaigns, roster.map(({ level }) => level), absences]).toEqual([[], [2, 2], {}]);
  expect((await host.ask('saves.list', {})).map(({ id }) => id)).toEqual([saveId]);
  expect((await host.open(saveId)).canUndo).toBe(false);
});
