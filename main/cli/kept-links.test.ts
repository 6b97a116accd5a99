import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { CLOSED } from '../../shared/wire.ts';
import { LOOPBACK } from '../lan/addresses.ts';
import { readFront } from '../lan/front.ts';
import { Browser } from '../lan/testing/browser.ts';
import { fixedSeeds } from '../session/seeds.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { openStore } from '../store/store.ts';
import { scratchPath } from '../testing/scratch.ts';
import { TUTORIAL_GAME } from '../testing/test-host.ts';
import { KEPT_LINKS_FILE } from './kept-links.ts';
import { openWindowless } from './windowless.ts';

const KEEP = { keepsLinks: true };
const HERO = TUTORIAL_GAME.party[0].hero;
const keysOf = (link: string) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

/** Each call stops the table that runs on the profile, and starts another. */
function profile() {
  const path = scratchPath();
  let stop = () => {};
  onTestFinished(() => stop());
  async function start(options) {
    stop();
    const store = openStore(path);
    stop = () => store.close();
    const settings = new SettingsKeeper(store.preferences, { language: 'en' });
    const parts = {
      version: '1',
      store,
      settings,
      seeds: fixedSeeds(1),
      dungeon: dungeonGame,
      rendererFolder: '',
    };
    const table = await openWindowless(parts, LOOPBACK, 0, options);
    stop = () => {
      table.host.close();
      store.close();
    };
    return { ...table, open: (keys) => Browser.open(`http://${LOOPBACK}:${table.port}/`, keys) };
  }
  return { start, file: join(dirname(path), KEPT_LINKS_FILE) };
}

test('with its links kept, a table opens as it was left, and a guest plays with the host away', async () => {
  const { start, file } = profile();
  const first = await start(KEEP);
  const host = await first.open(keysOf(first.link));
  await host.ask('dungeon.create', TUTORIAL_GAME);
  await host.ask('company.invite', { address: LOOPBACK });
  const invited = keysOf(first.host.network.invitation.link);
  const { token } = await (await first.open(invited)).ask('guest.ask', { name: 'Ana', roles: [HERO] });
  await host.catchUp();
  const [{ id }] = host.notices.findLast(({ kind }) => kind === 'company').company.guests;
  await host.ask('company.seat', { id, roles: [HERO] });

  const second = await start(KEEP);
  expect([keysOf(second.link), keysOf(second.host.network.invitation.link)]).toEqual([
    keysOf(first.link),
    invited,
  ]);
  const ana = await second.open({ token });
  await ana.catchUp();
  expect((await ana.play({ type: 'activate', figureId: HERO })).view.turn.figureId).toBe(HERO);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  await (await second.open(keysOf(second.link))).ask('company.close', {});
  expect((await start(KEEP)).host.network.invitation).toBeNull();
});

test('a kept link is revoked from the dialog, by --new-links, or by a start that keeps none', async () => {
  const { start } = profile();
  const isRefused = async (table, link) => (await (await table.open(keysOf(link))).closed) === CLOSED.refused;
  const first = await start(KEEP);
  const { link } = await (await first.open(keysOf(first.link))).ask('company.renewHostLink', {});
  expect(await isRefused(first, first.link)).toBe(true);
  expect(keysOf((await start(KEEP)).link)).toEqual(keysOf(link));

  const renewed = await start({ ...KEEP, renewsLinks: true });
  expect(await isRefused(renewed, link)).toBe(true);
  await start({});
  expect(await isRefused(await start(KEEP), renewed.link)).toBe(true);
});

test('kept links follow the public address that each start is given', async () => {
  const { start } = profile();
  const at = (url: string) => ({ ...KEEP, front: readFront({ url, proxies: '' }) });
  await (await start(at('one.example'))).host.network.invite(LOOPBACK);
  const { link, host } = await start(at('two.example/crypt'));
  expect(link).toMatch(/^https:\/\/two\.example\/crypt\/#host=/);
  expect(host.network.invitation.link).toMatch(/^https:\/\/two\.example\/crypt\/#join=/);
});

test('a damaged file is named and left as it is, until new links are asked for', async () => {
  const { start, file } = profile();
  writeFileSync(file, '{"formatVersion":');
  await expect(start(KEEP)).rejects.toMatchObject({ reason: { key: 'host.badKeptLinks' } });
  expect(readFileSync(file, 'utf8')).toBe('{"formatVersion":');
  const { link } = await start({ ...KEEP, renewsLinks: true });
  expect(JSON.parse(readFileSync(file, 'utf8')).hostKey).toBe(keysOf(link).host);
});
