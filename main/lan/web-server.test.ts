import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLOSED } from '../../shared/wire.ts';
import { openWindowless } from '../cli/windowless.ts';
import { LOG_PAGE_STEPS } from '../session/log.ts';
import { fixedSeeds } from '../session/seeds.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { openStore } from '../store/store.ts';
import { purseGame } from '../testing/purse-game.ts';
import { purseTable, put, ROLL } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { LOOPBACK, localAddresses } from './addresses.ts';
import { ALLOWANCE } from './socket.ts';
import { Browser } from './testing/browser.ts';
import { invite, seatGuest } from './testing/party.ts';
import { LARGEST_GUEST_MESSAGE, MOST_SOCKETS, WebServer } from './web-server.ts';

async function openTable() {
  const host = await purseTable();
  const folder = join(dirname(host.path), 'renderer');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'The page');
  writeFileSync(join(folder, '..', 'private.js'), 'Private');
  const link = await invite(host);
  return { host, link, port: new URL(link).port, player: await seatGuest(host, 'Ana', []) };
}

/** The request always goes to the test's own server on loopback, whatever its headers say. */
async function get(port: string, path: string, options = {}) {
  const [response] = await once(
    request({ host: LOOPBACK, port, path, agent: false, ...options }).end(),
    'response',
  );
  response.resume();
  return response;
}

test('the page is served with a policy that lets it reach its own socket alone', async () => {
  const { port } = await openTable();
  const { statusCode, headers } = await get(port, '/');
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(new RegExp(`connect-src ws://127.0.0.1:${port}$`));
});

test('no file but the renderer’s is served, and nothing is taken in', async () => {
  const { port } = await openTable();
  for (const path of [
    '/../private.js',
    '/%2e%2e/private.js',
    '/..%2fprivate.js',
    '/../oubliette.sqlite',
    '/%00.js',
  ]) {
    expect((await get(port, path)).statusCode, path).toBe(404);
  }
  expect((await get(port, '//')).statusCode).toBe(400);
  expect((await get(port, '/', { method: 'POST' })).statusCode).toBe(405);
});

test('Host must name this computer, and Origin the page', async () => {
  const { link, port } = await openTable();
  const statusFor = async (name: string) =>
    (await get(port, '/', { headers: { host: `${name}:${port}` } })).statusCode;
  for (const name of ['localhost', hostname()]) expect(await statusFor(name), name).toBe(200);
  for (const name of ['other.example', 'localhost.example', 'localhost; x'])
    expect(await statusFor(name), name).toBe(403);

  const rebound = { origin: `http://other.example:${port}`, headers: { host: `other.example:${port}` } };
  for (const options of [
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: undefined },
    rebound,
  ]) {
    await expect(Browser.open(link, undefined, options)).rejects.toThrow('403');
  }
});

describe('the game goes on', () => {
  test.each([
    ['text that is not JSON', '{"id":', 1007],
    ['JSON that is not a call', '[1]', 1007],
    ['a call with more to it', '{"id":1,"route":"app.start","payload":{},"seat":"keeper"}', 1007],
    ['bytes that are not base64', '{"id":1,"route":"app.start","payload":{"$bytes":"*"}}', 1007],
    ['a binary message', Buffer.from('{"id":1,"route":"app.start","payload":{}}'), 1007],
    ['a message that is too large', ' '.repeat(LARGEST_GUEST_MESSAGE + 1), 1009],
  ])('after %s, which closes its socket', async (_what, message, code) => {
    const { host, player } = await openTable();
    const other = await seatGuest(host, 'Bob', []);
    other.socket.send(message);
    expect(await other.closed).toBe(code);
    expect((await player.play(put(3))).view).toMatchObject({ coins: { gold: 3 } });
  });

  test('while a guest who sends too much is slowed, then cut off', async () => {
    const { host, player } = await openTable();
    const other = await seatGuest(host, 'Bob', []);
    const pings = await Promise.all(
      Array.from({ length: 12 }, () => other.refusalOf('table.ping', { place: 1 })),
    );
    expect([pings[0], pings.at(-1)]).toEqual([null, 'host.tooFast']);
    for (let count = 0; count <= ALLOWANCE.points * 4; count++)
      void other.request('table.log', { before: 1 });
    expect(await other.closed).toBe(1008);
    await player.play(put(3));
  });

  test('when the sockets run out, and a seated guest still gets back in', async () => {
    const { link, player } = await openTable();
    for (let count = 1; count < MOST_SOCKETS; count++) await Browser.open(link);
    await expect(Browser.open(link)).rejects.toThrow('503');
    const back = await Browser.open(link, { token: player.token });
    await back.catchUp();
    await back.play(put(3));
  });
});

test('a log that is pushed in short reads as the host’s own, through an undo and past a page', async () => {
  const { host, player } = await openTable();
  for (let step = 1; step <= LOG_PAGE_STEPS + 2; step++) await host.play(put(step));
  await host.play(ROLL);
  await host.undo();
  const { log } = await host.play(put(1));
  await player.catchUp();
  expect(player.table.log).toEqual(log);
  expect(player.recording.at(-2).match(/"key"/g), 'the new event, and its line').toHaveLength(2);
});

describe('listening', () => {
  const plan = { address: LOOPBACK, rendererFolder: '', admit: () => null };

  test('takes the next port if the usual one is in use, and names a chosen one that is', async () => {
    const first = closedAfterTest(await WebServer.open({ ...plan, port: null }));
    expect(closedAfterTest(await WebServer.open({ ...plan, port: null })).port).not.toBe(first.port);
    await expect(WebServer.open({ ...plan, port: first.port })).rejects.toMatchObject({
      reason: { key: 'host.portInUse', params: { port: String(first.port) } },
    });
  });

  test('is only on an address of the list', async () => {
    const host = await purseTable();
    expect(await host.refusalOf('company.invite', { address: '127.0.0.2' })).toMatchObject({
      key: 'host.noSuchAddress',
    });
  });

  test.each([
    ['VirtualBox Host-Only Network', '192.168.57.2', {}],
    ['Ethernet 2', '192.168.56.1', {}],
    ['Ethernet 3', '192.168.99.2', { mac: '0a:00:27:00:00:0b' }],
    ['VMware Network Adapter VMnet8', '192.168.80.2', {}],
    ['NordLynx', '10.5.0.2', {}],
    ['ZeroTier One [8056c2e21c000001]', '10.147.17.8', {}],
    ['vEthernet (WSL)', '172.20.16.1', {}],
    ['bridge100', '192.168.64.2', {}],
    ['Office', '10.8.0.6', { netmask: '255.255.255.255' }],
  ])('offers a cable before %s', (network, address, more) => {
    const card = { family: 'IPv4', internal: false, mac: '3c:52:82:10:20:30', netmask: '255.255.255.0' };
    const found = localAddresses({
      [network]: [{ ...card, address, ...more }],
      Ethernet: [{ ...card, address: '192.168.1.20' }],
    });
    expect(found.map((each) => each.network)).toEqual(['Ethernet', network, null]);
  });

  test('offers real networks before bridges, and loopback last', () => {
    const entry = (address: string, family = 'IPv4', internal = false) => ({ address, family, internal });
    const found = localAddresses({
      lo: [entry(LOOPBACK, 'IPv4', true)],
      docker0: [entry('192.0.2.1')],
      wlan0: [entry('2001:db8::1', 'IPv6'), entry('192.0.2.2')],
    });
    expect(found.map(({ network }) => network)).toEqual(['wlan0', 'docker0', null]);
  });
});

test('with no window, the host’s link alone has the host’s rights, and guests wait to be invited', async () => {
  const store = closedAfterTest(openStore(scratchPath()));
  const settings = new SettingsKeeper(store.preferences, { language: 'en' });
  const parts = {
    version: '1',
    store,
    settings,
    seeds: fixedSeeds(1),
    dungeon: purseGame,
    rendererFolder: '',
  };
  const { host, link, port } = await openWindowless(parts, LOOPBACK, 0);
  closedAfterTest(host);
  for (const keys of [{ host: 'guess' }, { join: '' }]) {
    expect(await (await Browser.open(link, keys)).closed).toBe(CLOSED.refused);
  }

  const first = await Browser.open(link);
  const second = await Browser.open(link);
  expect(await first.closed).toBe(CLOSED.replaced);
  const bytes = new Uint8Array(LARGEST_GUEST_MESSAGE * 2);
  expect(await second.refusalOf('library.open', { name: 'blank.scenario.json', bytes })).toBeNull();
  await second.ask('company.invite', { address: LOOPBACK });
  const invitation = host.network.invitation?.link ?? '';
  expect(new URL(invitation).port).toBe(String(port));
  const guest = await Browser.open(invitation);
  expect(await guest.refusalOf('saves.list', {})).toBe('host.notAllowed');
  await second.ask('company.close', {});
  await guest.closed;
  expect(await second.ask('saves.list', {})).toEqual([]);
});
