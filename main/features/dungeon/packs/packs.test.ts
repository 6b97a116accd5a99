import { expect, test } from 'vitest';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { purseTable } from '../../../testing/purse-table.ts';

function add(host, id, heroes) {
  const bytes = new TextEncoder().encode(JSON.stringify({ formatVersion: 1, id, name: { en: id }, heroes }));
  return host.ask('packs.add', { bytes });
}

async function lifeOf(host, heroId) {
  return (await host.ask('content.get', {})).heroes.find(({ id }) => id === heroId)?.life;
}

test('a pack outlives a restart, and can be switched off, on and removed', async () => {
  const host = await purseTable();
  expect(await add(host, 'ours', { mordrog: { life: 18 } })).toEqual({ added: true, problems: [] });
  await host.restart();
  expect(await lifeOf(host, 'mordrog')).toBe(18);

  await host.ask('packs.enable', { id: 'ours', enabled: false });
  await host.restart();
  expect(await lifeOf(host, 'mordrog')).toBe(16);
  expect(await host.ask('packs.list', {})).toMatchObject([
    { id: 'ours', enabled: false, counts: { heroes: 1 } },
  ]);

  await host.ask('packs.enable', { id: 'ours', enabled: true });
  expect(await lifeOf(host, 'mordrog')).toBe(18);
  await host.ask('packs.remove', { id: 'ours' });
  expect(await host.ask('content.get', {})).toEqual(corePack);
});

test('the later pack wins, and a new copy of a pack keeps its place', async () => {
  const host = await purseTable();
  await add(host, 'first', { mordrog: { life: 18 }, mok: { life: 1 } });
  await add(host, 'second', { mordrog: { life: 20 } });
  await add(host, 'first', { mordrog: { life: 19 } });
  expect([await lifeOf(host, 'mordrog'), await lifeOf(host, 'mok')]).toEqual([20, 12]);
});

test('a faulty copy leaves the good one in place, and cannot lean on it', async () => {
  const host = await purseTable();
  await add(host, 'ours', { twin: { like: 'mok', life: 5 } });
  expect(await add(host, 'ours', { twin: { life: 6 } })).toMatchObject({ added: false });
  expect(await lifeOf(host, 'twin')).toBe(5);
});

test('a pack that needs another says why it is passed over while that one is off', async () => {
  const host = await purseTable();
  await add(host, 'first', { twin: { like: 'mok' } });
  await add(host, 'second', { triplet: { like: 'twin' } });
  await host.ask('packs.enable', { id: 'first', enabled: false });
  const [, second] = await host.ask('packs.list', {});
  expect(second).toMatchObject({
    counts: null,
    problems: [{ message: expect.stringContaining('no hero “twin”') }],
  });
  expect(await host.ask('content.get', {})).toEqual(corePack);
});
