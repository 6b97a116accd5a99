import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { botSetup } from '../../../shared/relic/bots/setup.ts';
import { relicPack } from '../../../shared/relic/content/core-pack.ts';
import { readRelicPack } from '../../../shared/relic/packs/read.ts';
import { playedSteps } from '../../../shared/relic/testing/play.ts';
import { closedAfterTest, scratchPath } from '../../testing/scratch.ts';
import { TestHost } from '../../testing/test-host.ts';

const FIXTURE = new URL('./fixtures/packs/version-1.relic-pack.json', import.meta.url);
const EXAMPLE = new URL('../../../shared/relic/packs/example.relic-pack.json', import.meta.url);
const example = JSON.parse(readFileSync(EXAMPLE, 'utf8'));
const [mastiff] = example.cards;
const [mara] = example.sheets;
const bytesOf = (changes = {}) => new TextEncoder().encode(JSON.stringify({ ...example, ...changes }));
const newHost = () => closedAfterTest(new TestHost(scratchPath(), dungeonGame));

async function redDeckOfNewGame(host) {
  const { pack: _, ...table } = botSetup(2, 0);
  await host.open((await host.ask('relic.create', table)).saveId);
  return JSON.parse(host.savedState).decks.red.pile;
}

test('a pack changes new games while it is on, outlasts a restart, and is no pack of the dungeon’s', async () => {
  const host = newHost();
  const bytes = new Uint8Array(readFileSync(FIXTURE));
  expect(await host.ask('library.open', { name: 'a.json', bytes })).toEqual({
    outcome: 'pack',
    game: 'relic',
  });
  expect(await host.ask('relic.packs.add', { bytes })).toEqual({ added: true, problems: [] });
  await host.restart();
  expect(await host.ask('packs.list', {})).toEqual([]);
  expect(await host.ask('relic.packs.list', {})).toMatchObject([
    { id: 'our-table', counts: { cards: 2, sheets: 1 } },
  ]);
  const red = await redDeckOfNewGame(host);
  expect(red.filter((id) => /void-mastiff|hull-ticks/.test(id))).toEqual(Array(3).fill('void-mastiff'));
  await host.ask('relic.packs.enable', { id: 'our-table', enabled: false });
  expect(await redDeckOfNewGame(host)).not.toContain('void-mastiff');
});

test('bots play a pack’s cards and sheet to the end of a game', () => {
  const { pack, problems } = readRelicPack(bytesOf(), relicPack);
  expect(problems).toEqual([]);
  const games = [1, 2, 3].map((seed) => [...playedSteps({ ...botSetup(6, 0), pack }, seed)]);
  expect(games.every((steps) => steps.at(-1).state.result)).toBe(true);
  const told = JSON.stringify(games.flat().map(({ events }) => events));
  expect(told).toContain('Void Mastiff');
  expect(told).toContain('Mara Quill');
});

test('the core content passes the checks that a pack must pass', () => {
  const { cards, sheets, scenarios } = relicPack;
  expect(readRelicPack(bytesOf({ cards, sheets, scenarios, remove: {} }), relicPack).problems).toEqual([]);
});

const card = (changes) => ({ cards: [{ ...mastiff, ...changes }], sheets: [] });
const idsOf = (entries) => entries.map(({ id }) => id);

test.each([
  [card({ deck: 'rde' }), /cards\[0\].deck.*no deck “rde”/],
  [card({ deck: 'power' }), /only these types of card: power/],
  [card({ attribute: undefined }), /needs an attribute/],
  [card({ copies: 5000 }), /cards\[0\].copies.*20/],
  [card({ id: 'constructor' }), /reserved/],
  [card({ reward: [{ do: 'goTo', space: 'armory' }] }), /no space “armory”.*“armoury”/],
  [{ cards: [mastiff, mastiff], sheets: [] }, /Two entries/],
  [{ sheets: [{ ...mara, role: 'nemesis' }] }, /one attribute/],
  [{ sheets: [{ ...mara, start: 'hollow-star' }] }, /no Outer or Middle space/],
  [{ remove: { cards: ['boarding-axe'] } }, /Sergeant Dray starts with/],
  [{ remove: { sheets: idsOf(relicPack.sheets).slice(0, 5) } }, /at least 7 character/],
  [{ remove: { scenarios: idsOf(relicPack.scenarios) } }, /one scenario/],
  [{ formatVersion: 2 }, /newer/],
])('a faulty pack is refused with its cause, and not kept: %#', async (changes, cause) => {
  const host = newHost();
  const { added, problems } = await host.ask('relic.packs.add', { bytes: bytesOf(changes) });
  expect(problems.map(({ message }) => message).join(' ')).toMatch(cause);
  expect([added, await host.ask('relic.packs.list', {})]).toEqual([false, []]);
});

test('the workshop keeps an unfinished card through a restart, and new games get only the finished ones', async () => {
  const host = newHost();
  const unfinished = { ...mastiff, id: 'half-made', value: 0 };
  const problems = await host.ask('relic.workshop.save', {
    draft: { ...example, cards: [...example.cards, unfinished] },
  });
  expect(problems).toMatchObject([{ severity: 'error', path: ['cards', 2] }]);
  await host.restart();
  const { draft } = await host.ask('relic.workshop.open', { id: example.id });
  expect(idsOf(draft.cards)).toEqual(['void-mastiff', 'lucky-spanner', 'half-made']);
  const red = await redDeckOfNewGame(host);
  expect([red.includes('void-mastiff'), red.includes('half-made')]).toEqual([true, false]);
  await host.ask('relic.packs.remove', { id: example.id });
  expect((await host.ask('relic.workshop.open', { id: example.id })).draft).toBeNull();
});
