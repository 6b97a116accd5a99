import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { encodeFrame } from '../../shared/wire.ts';
import { offer, tampered } from '../features/dungeon/campaign/testing/files.ts';
import { Group } from '../features/dungeon/campaign/testing/group.ts';
import { laptop } from '../features/dungeon/campaign/testing/laptop.ts';
import { ALLOWANCE } from '../lan/socket.ts';
import { Browser } from '../lan/testing/browser.ts';
import { companyOf, seatGuest, viewAt } from '../lan/testing/party.ts';
import { randomCommands } from '../testing/dungeon-play.ts';
import { mutate, mutationsOf, runs } from '../testing/mutations.ts';
import { allRows } from '../testing/purse-table.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';

// The importers' own fuzzing is in main/features/dungeon/import/bad-input.test.ts. Here, what a reader accepts must also be usable.

const shared = (name) => readFileSync(`main/features/dungeon/library/fixtures/format-1.${name}`);
const exportedFile = (kind) =>
  readFileSync(`main/features/dungeon/campaign/archive/fixtures/format-1.oubliette-${kind}`);

/** Tries faulty copies of a JSON file, or of an entry of a zip, each on a host of its own. */
async function fuzz(bytes, entry, count, take) {
  const inZip = () => Object.entries(unzipSync(bytes)).findLast(([name]) => name.startsWith(entry))[1];
  const text = strFromU8(entry ? inZip() : bytes);
  const property = fc.asyncProperty(mutationsOf(JSON.parse(text)), async (mutations) => {
    const faulty = entry
      ? tampered(bytes, entry, (json) => mutate(json, mutations))
      : strToU8(JSON.stringify(mutate(JSON.parse(text), mutations)));
    const host = new TestHost(':memory:', dungeonGame);
    try {
      const before = allRows(host);
      const problems = await take(host, faulty);
      if (!problems) return;
      expect(problems).toContainEqual(expect.objectContaining({ severity: 'error' }));
      expect(allRows(host)).toEqual(before);
    } finally {
      host.close();
    }
  });
  await fc.assert(property, runs(count));
}

/** It may be refused for a reason, but must not run into a fault. */
async function attempt(host, route, payload) {
  const result = await host.host.request(route, payload);
  if (!result.ok && result.refusal.key === 'host.fault') {
    expect.unreachable(JSON.parse((await host.ask('table.report', {})).text).error);
  }
  return result.value;
}

async function playABit(host, table) {
  if (!table) return;
  await host.open(table.saveId);
  for (const command of randomCommands(host, 1, 2)) await host.play(command);
}

async function setOut(host, group) {
  await playABit(host, await attempt(host, 'campaign.setOut', group.departure));
}

test.each([
  ['a dungeon', 'dungeon.scenario.json', null],
  ['an outdoor map', 'outdoors.scenario.json', null],
  ['a campaign', 'campaign-1.oubliette', 'kept-stolen-moon'],
  ['a bundle’s manifest', 'campaign-1.oubliette', 'oubliette.json'],
])('fuzzing: %s is refused with a cause, or can be played', (_name, file, entry) =>
  fuzz(shared(file), entry, 20, async (host, bytes) => {
    const { outcome, problems, card } = await host.ask('library.open', { name: file, bytes });
    if (outcome === 'refused') return problems;
    if (!card) return;
    if ('chapters' in card) return setOut(host, await Group.found(host, { kind: 'campaign', id: card.id }));
    const game = { ...TUTORIAL_GAME, scenarioId: card.id, level: card.levels.min };
    await playABit(host, await attempt(host, 'dungeon.create', game));
  }),
);

test('fuzzing: a pack is refused with a cause, or can be played with', () =>
  fuzz(shared('pack.json'), null, 40, async (host, bytes) => {
    const { added, problems } = await host.ask('packs.add', { bytes });
    if (!added) return problems;
    const { heroes } = await host.ask('content.get', {});
    const party = heroes.slice(-2).map(({ id }) => ({ hero: id, items: [] }));
    await playABit(host, await attempt(host, 'dungeon.create', { ...TUTORIAL_GAME, party }));
  }));

test.each([
  ['game', 'games/'],
  ['hero', 'export.json'],
  ['campaign', 'export.json'],
])('fuzzing: an exported %s is refused with a cause, or can be opened', (kind, entry) =>
  fuzz(exportedFile(kind), entry, 15, async (host, bytes) => {
    const { outcome, problems, id } = await offer(host, bytes);
    if (outcome === 'refused') return problems;
    await host.ask('campaign.list', {});
    if (kind === 'campaign') await setOut(host, await Group.open(host, id));
    for (const save of await host.ask('saves.list', {})) await host.open(save.id);
  }),
);

test('fuzzing: a guest’s frame is answered or ends its socket, and the table goes on', async () => {
  const host = laptop();
  await host.create();
  let guest = await seatGuest(host, 'Ana', ['mordrog']);
  const { token } = guest;
  const { revision } = guest.table;
  const calls = [
    ...viewAt(guest).offers.map(({ command }) => ['table.command', { revision, command }]),
    ['table.undo', { revision, consented: true }],
    ['table.log', { before: 1 }],
    ['table.picture', { id: { $bytes: 'AAAA' } }],
    ['table.ready', { revision }],
  ].map(([route, payload]) => ({ id: -1, route, payload }));
  const frames = fc.constantFrom(...calls).chain((call) =>
    fc.tuple(mutationsOf(call), fc.nat(600)).map(([mutations, length]) => {
      return encodeFrame(mutate(structuredClone(call), mutations)).slice(0, length);
    }),
  );

  const property = fc.asyncProperty(frames, async (frame) => {
    guest.socket.send(frame);
    const code = await Promise.race([guest.closed, guest.catchUp()]);
    if (code === undefined) return;
    expect(code, 'the code for a malformed frame').toBe(1007);
    guest = await Browser.open(companyOf(host).invitation.link, { token });
  });
  // Any more, and the guest would be cut off for flooding.
  await fc.assert(property, { ...runs(1), numRuns: ALLOWANCE.points / 2 });
  expect(await host.refusalOf('table.report', {})).toEqual({ key: 'host.noReport' });
  expect(await guest.refusalOf('app.start', {})).toBeNull();
});
