import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { purseTable } from './testing/purse-table.ts';
import { type TestHost, TUTORIAL_GAME } from './testing/test-host.ts';

const tutorial = JSON.parse(readFileSync('maps/tutorial.scenario.json', 'utf8'));

function add(host: TestHost, changes: object) {
  const bytes = new TextEncoder().encode(JSON.stringify({ ...tutorial, ...changes }, null, 2));
  return host.ask('scenarios.add', { name: 'mine.scenario.json', bytes });
}

async function addedCards(host: TestHost) {
  return (await host.ask('scenarios.list', {})).filter(({ shipped }) => !shipped);
}

test('every scenario of maps/ is on offer, the tutorial first', async () => {
  const cards = await (await purseTable()).ask('scenarios.list', {});
  expect(cards).toHaveLength(readdirSync('maps').filter((name) => name.endsWith('.scenario.json')).length);
  expect(cards[0]).toMatchObject({ id: 'tutorial', tutorial: true, shipped: true });
});

test('an added scenario is kept, can be played, and is replaced by one of the same id', async () => {
  const host = await purseTable();
  await add(host, { id: 'mine', author: 'First' });
  await add(host, { id: 'mine', author: 'Second' });
  await host.restart();
  expect(await addedCards(host)).toMatchObject([{ id: 'mine', author: 'Second' }]);
  expect(await host.create({ ...TUTORIAL_GAME, scenarioId: 'mine' })).toMatchObject({ cause: 'created' });
});

test('a broken scenario is not kept, and its fault is placed in the player’s language', async () => {
  const host = await purseTable();
  await host.ask('settings.set', { language: 'fr' });
  expect(await add(host, { id: 'mine', author: 7 })).toEqual({
    card: null,
    problems: [{ severity: 'error', message: expect.stringMatching(/^Ligne \d+, colonne \d+ \(author\)/) }],
  });
  expect(await addedCards(host)).toEqual([]);
});

test('an added scenario cannot take the id of one that ships', async () => {
  const { card, problems } = await add(await purseTable(), { author: 'Me' });
  expect(card).toBeNull();
  expect(problems[0]?.message).toContain('“tutorial” belongs to a scenario that comes with Oubliette');
});
