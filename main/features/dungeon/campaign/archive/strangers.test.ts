import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { dungeonGame } from '../../../../../shared/dungeon/game.ts';
import { allRows } from '../../../../testing/purse-table.ts';
import { TestHost } from '../../../../testing/test-host.ts';
import { exported, imported, offer, tampered } from '../testing/files.ts';
import { Group } from '../testing/group.ts';
import { laptop } from '../testing/laptop.ts';

const files = { game: new Uint8Array(), hero: new Uint8Array(), campaign: new Uint8Array() };

beforeAll(async () => {
  const host = new TestHost(':memory:', dungeonGame);
  const group = await Group.found(host);
  await group.do('mordrog', { kind: 'buy', item: 'axe' });
  await group.play('heroes');
  const saveId = await group.setOut();
  await host.play({ type: 'referee.setThreat', value: 3 });
  files.game = await exported(host, 'game', saveId);
  files.hero = await exported(host, 'hero', group.hero('mordrog').id);
  files.campaign = await exported(host, 'campaign', group.id);
  host.close();
});

type Change = Parameters<typeof tampered>[2];
const game = (change: Change) => () => tampered(files.game, 'games/', change);
const hero = (change: Change) => () => tampered(files.hero, 'export.json', change);
const campaign = (change: Change) => () => tampered(files.campaign, 'export.json', change);
const lastGameOfCampaign = (change: Change) => () => tampered(files.campaign, 'games/', change);
const patched = (operation: object) => game(({ steps }) => steps[1].patch.push(operation));
const manifestOf = (text: string) => () => zipSync({ 'export.json': strToU8(text) }, { level: 1 });
const set = Object.assign;

test.each<[string, () => Uint8Array, string]>([
  ['an empty file', () => new Uint8Array(), 'empty'],
  ['a text file', () => strToU8('{"formatVersion": 1}'), 'is not a game, a hero or a campaign'],
  ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), 'opened in the library'],
  ['half a file', () => files.campaign.subarray(0, files.campaign.length / 2), 'cut off'],
  ['a flipped bit', () => files.game.with(5000, (files.game[5000] ?? 0) ^ 1), 'is damaged'],
  [
    'a missing game',
    () => zipSync({ 'export.json': unzipSync(files.game)['export.json'] ?? new Uint8Array() }),
    'lacks',
  ],
  ['broken JSON', manifestOf('{"kind":'), 'damaged, at “export.json”'],
  ['millions of values', manifestOf(`[${'[],'.repeat(2_100_000)}0]`), 'far more than any game'],
  ['a newer format', hero((json) => set(json, { formatVersion: 2, more: true })), 'Update Oubliette'],
  ['a newer game', game((json) => json.stateVersion++), 'newer Oubliette'],
  ['an unknown game', game((json) => set(json, { game: 'chess' })), 'newer Oubliette'],
  ['an older game', game((json) => json.stateVersion--), 'older format'],
  ['a position past the end', game((json) => set(json, { position: 2 })), 'at “position”'],
  [
    'a patch on a prototype',
    patched({ op: 'add', path: '/__proto__/polluted', value: 1 }),
    'at “steps[1].patch',
  ],
  [
    'a patch that copies',
    patched({ op: 'copy', from: '/setup', path: '/setup/again' }),
    'at “steps[1].patch',
  ],
  ['a patch that leads nowhere', patched({ op: 'remove', path: '/heroes' }), 'does not lead to a position'],
  [
    'a game with no scenario',
    game(({ firstState }) => set(firstState.setup, { scenario: {} })),
    'does not lead to a position',
  ],
  [
    'an event that cannot be shown',
    game(({ steps }) => steps[0].events.push({ key: 'log.gold', cue: 3 })),
    'does not lead to a position',
  ],
  [
    'an event without its values',
    game(({ steps }) => steps[0].events.push({ key: 'log.gold' })),
    'does not lead to a position',
  ],
  ['a hero in debt', hero((json) => set(json.hero, { coins: -1 })), 'at “hero.coins”'],
  ['an item with no card', hero((json) => set(json.hero.cards, { items: [] })), 'at “cards.items”'],
  ['a party without its heroes', campaign((json) => json.heroes.pop()), 'at “campaign.party”'],
  ['a chapter without its scenario', campaign((json) => json.scenarios.pop()), 'at “scenarios”'],
  [
    'a report out of turn',
    campaign((json) => set(json.campaign.reports[0], { chapter: 4 })),
    'at “campaign.reports”',
  ],
  [
    'a line that cannot be worded',
    campaign((json) => set(json.campaign.chronicle[0].line, { params: {} })),
    'at “campaign.chronicle”',
  ],
  ['two unfinished games', campaign((json) => json.campaign.reports.pop()), 'at “saveIds”'],
  ['a game sealed but not paid', lastGameOfCampaign((json) => set(json, { sealed: true })), 'damaged'],
  ['another party’s game', lastGameOfCampaign((json) => json.firstState.heroes.pop()), 'damaged'],
])('%s is refused with its cause, and leaves nothing behind', async (_name, file, cause) => {
  const host = laptop();
  const before = allRows(host);
  expect(await offer(host, file())).toMatchObject({
    outcome: 'refused',
    problems: [{ message: expect.stringContaining(cause) }],
  });
  expect(allRows(host)).toEqual(before);
});

test('a damaged file that was to replace a campaign leaves it whole', async () => {
  const host = laptop();
  await imported(host, files.campaign);
  await host.ask('table.close', {});
  const before = allRows(host);
  const bytes = new Uint8Array(lastGameOfCampaign((json) => set(json.firstState, { tiles: null }))());
  expect(await host.ask('archive.import', { bytes, onClash: 'replace' })).toMatchObject({
    outcome: 'refused',
  });
  expect(allRows(host)).toEqual(before);
});

test('a campaign’s game is not replaced by another game under the same id', async () => {
  const host = laptop();
  await imported(host, files.campaign);
  const richer = game(({ firstState }) => set(firstState.heroes[0], { coins: 9000 }))();
  expect(await offer(host, richer)).toMatchObject({ cannotReplace: { key: 'campaign.otherGame' } });
});
