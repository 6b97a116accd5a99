import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLOSED } from '../../shared/wire.ts';
import { purseTable, put } from '../testing/purse-table.ts';
import { LOOPBACK, localAddresses } from './addresses.ts';
import { browserCheck } from './browser-check.ts';
import { MOST_CONNECTIONS } from './connection-limit.ts';
import { readFront } from './front.ts';
import { describeInvitation } from './invitation.ts';
import { Browser } from './testing/browser.ts';
import { companyOf, guestId } from './testing/party.ts';
import { MOST_SOCKETS, REQUESTS } from './web-server.ts';

// The test plays the proxy. Every request goes to its own server on loopback, whatever its headers say.
const PUBLIC = 'https://table.example/games/crypt';
const AS_PROXY = { origin: 'https://table.example', headers: { host: 'table.example' } };

async function openTable(proxies = LOOPBACK) {
  const host = await purseTable();
  const folder = join(dirname(host.path), 'renderer');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<body>The page</body>');
  writeFileSync(join(folder, 'assets', 'index-12345678.js'), 'script');
  await host.ask('company.invite', { address: LOOPBACK, front: { url: PUBLIC, proxies } });
  const { link, direct } = companyOf(host).invitation;
  const agent = new Agent({ keepAlive: true });

  async function get(path: string, headers = {}) {
    const options = { host: LOOPBACK, port: new URL(direct).port, path, agent };
    const sent = request({ ...options, headers: { ...AS_PROXY.headers, ...headers } }).end();
    const [response] = await once(sent, 'response');
    response.resume();
    return response;
  }
  const open = (keys?, options = AS_PROXY) => Browser.open(`${direct}/${new URL(link).hash}`, keys, options);
  async function seat() {
    const guest = await open();
    const { token } = await guest.ask('guest.ask', { name: 'Ana', roles: [] });
    await host.ask('company.seat', { id: guestId(host, 'Ana'), roles: [] });
    return token;
  }
  async function spendRequests(headers) {
    for (let count = 0; count <= REQUESTS.points; count++) await get('/none', headers);
  }
  return { host, link, direct, get, open, seat, spendRequests };
}

describe('behind a proxy', () => {
  test('the link and the page’s socket follow the public address, and the table stays on loopback', async () => {
    const { link, direct, get } = await openTable();
    expect(link).toMatch(/^https:\/\/table\.example\/games\/crypt\/#join=[\w-]{22}$/);
    expect(direct).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await get('/')).headers['content-security-policy']).toMatch(
      /connect-src wss:\/\/table\.example$/,
    );
  });

  test('files are found whether or not the proxy takes the path off', async () => {
    const { get } = await openTable();
    for (const path of ['/', '/games/crypt/', '/assets/index-12345678.js', '/games/crypt/browser-check.js'])
      expect((await get(path)).statusCode, path).toBe(200);
    expect((await get('/games/crypt')).headers.location).toBe('./crypt/');
    expect((await get('/games/cryptic/')).statusCode).toBe(404);
    expect(
      (await get('/games/crypt/assets/index-12345678.js', { 'accept-encoding': 'gzip' })).headers,
    ).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
  });

  test('Host and Origin must be the public ones, unless the proxy puts the table’s own Host', async () => {
    const { get, open } = await openTable();
    expect((await get('/', { host: 'other.example' })).statusCode).toBe(403);
    for (const origin of ['http://table.example', 'https://table.example:8443', 'https://other.example'])
      await expect(open(undefined, { ...AS_PROXY, origin }), origin).rejects.toThrow('403');
    for (const options of [AS_PROXY, { origin: AS_PROXY.origin }])
      expect((await (await open(undefined, options)).ask('app.start', {})).screen).toBe('guest');
  });

  test('a named proxy’s visitors are counted apart, by the address that it adds', async () => {
    const { get, spendRequests } = await openTable();
    await spendRequests({ 'x-forwarded-for': '2001:db8:0:1::1' });
    const statusFor = async (chain: string) => (await get('/', { 'x-forwarded-for': chain })).statusCode;
    expect(await statusFor('192.0.2.7')).toBe(200);
    expect(await statusFor('192.0.2.7, 2001:db8:0:1::1'), 'what the visitor wrote is not believed').toBe(429);
    expect(await statusFor('2001:db8:0:1:ffff::2'), 'the same subscriber').toBe(429);
  });

  test('any other sender’s word is not taken, and a seated guest gets in all the same', async () => {
    const { get, open, seat, spendRequests } = await openTable('192.0.2.1');
    const token = await seat();
    await spendRequests({ 'x-forwarded-for': '192.0.2.7' });
    expect((await get('/', { 'x-forwarded-for': '192.0.2.8' })).statusCode).toBe(429);
    const back = await open({ token });
    await back.catchUp();
    await back.play(put(1));
  });

  test('visitors with no key are told nothing, and take nobody’s place', async () => {
    const { direct, open, seat } = await openTable();
    const token = await seat();
    const strangers = await Promise.all(Array.from({ length: MOST_SOCKETS }, () => open({ join: 'none' })));
    for (const stranger of strangers)
      expect([await stranger.closed, stranger.recording]).toEqual([CLOSED.refused, []]);

    const idle = Array.from({ length: MOST_CONNECTIONS + 5 }, () =>
      connect(Number(new URL(direct).port), LOOPBACK)
        .on('error', () => {})
        .resume(),
    );
    onTestFinished(() => idle.forEach((socket) => void socket.destroy()));
    await once(idle[0], 'close');
    const back = await open({ token });
    await back.catchUp();
    await back.play(put(1));
  });
});

test.each([
  ['table.example', 'https://table.example/'],
  [' HTTPS://Table.Example:443/Crypt// ', 'https://table.example/Crypt/'],
  ['http://laptop.example:4747', 'http://laptop.example:4747/'],
  ['https://table.example/partie d’été', 'https://table.example/partie%20d%E2%80%99%C3%A9t%C3%A9/'],
])('the public address %s is %s', (url, href) => {
  expect(readFront({ url, proxies: '::1, 172.17.0.0/16' }).url.href).toBe(href);
});

test.each([
  ['', '', 'host.badPublicUrl'],
  ['ftp://table.example', '', 'host.badPublicUrl'],
  ['https://a;b.example', '', 'host.badPublicUrl'],
  ['https://table.example/#join=1', '', 'host.publicUrlExtras'],
  ['https://ana:word@table.example', '', 'host.publicUrlExtras'],
  ['table.example', 'caddy', 'host.badProxy'],
  ['table.example', '10.0.0.0/99', 'host.badProxy'],
])('“%s” from “%s” is refused, and the link stays as it was', async (url, proxies, key) => {
  const { host, link } = await openTable();
  expect(
    await host.refusalOf('company.invite', { address: LOOPBACK, front: { url, proxies } }),
  ).toMatchObject({ key });
  expect(host.host.network.invitation.link).toBe(link);
});

describe('this computer’s addresses', () => {
  const card = { family: 'IPv4', internal: false, mac: '3c:52:82:10:20:30', netmask: '255.255.255.0' };
  const addresses = localAddresses({
    utun4: [{ ...card, address: '100.101.102.103' }],
    wg0: [{ ...card, address: '10.9.0.2' }],
    wwan0: [{ ...card, address: '100.70.0.9' }],
    NordLynx: [{ ...card, address: '10.5.0.2' }],
    wlan0: [{ ...card, address: '192.168.1.20' }],
  });
  const invitationAt = (address: string) =>
    describeInvitation({ address, key: 'KEY', front: null }, 4747, addresses);

  test('Tailscale and WireGuard are private networks, and a carrier or a VPN that leads out is not', () => {
    expect(addresses.filter((each) => each.isPrivateNetwork).map((each) => each.network)).toEqual([
      'utun4',
      'wg0',
    ]);
    expect(invitationAt('10.9.0.2')).toMatchObject({ route: 'private', namedLink: null });
  });

  test('on its own network, the table has a .local link too', () => {
    expect(invitationAt('192.168.1.20')).toMatchObject({
      link: 'http://192.168.1.20:4747/#join=KEY',
      namedLink: `http://${hostname().toLowerCase().split('.')[0]}.local:4747/#join=KEY`,
    });
  });
});

test('a browser that lacks what the page needs is told which ones will do, in its language', async () => {
  const shown = [];
  const document = {
    createElement: () => ({ style: {}, setAttribute() {} }),
    getElementById() {},
    body: { replaceChild: ({ textContent }) => shown.push(textContent) },
  };
  runInNewContext(await browserCheck().text(), { window: {}, navigator: { language: 'fr-CA' }, document });
  expect(shown).toEqual([expect.stringMatching(/trop ancien.*108.*115.*16\.4/)]);
});
