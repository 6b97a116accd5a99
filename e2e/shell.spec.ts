import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ensureElectron, SANDBOX_FLAGS, windowedEnvironment } from '../scripts/lib/runtime.js';
import type { Bridge } from '../shared/protocol.ts';
import { appArguments, test as base, expect, type RunningApp } from './support/app.ts';
import { ARENA } from './support/arena.ts';

declare const oubliette: Bridge;

/** A web site on this computer, which the page must never reach. */
const test = base.extend<{ site: { url: string; visits: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const visits: string[] = [];
    const server = createServer((request, response) => {
      visits.push(request.url ?? '');
      response.setHeader('Access-Control-Allow-Origin', '*').end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, visits });
    server.close();
  },
});

function request({ page }: RunningApp, route: string, payload: unknown): Promise<unknown> {
  return page.evaluate((sent) => oubliette.request(sent.route, sent.payload), { route, payload });
}

function menuLabels({ electron }: RunningApp): Promise<Record<string, string[]>> {
  return electron.evaluate(({ Menu }) => {
    const menus = Menu.getApplicationMenu()?.items ?? [];
    return Object.fromEntries(
      menus.map(({ label, submenu }) => [label, submenu?.items.flatMap((item) => item.label || []) ?? []]),
    );
  });
}

test('the page runs sandboxed and isolated, with the bridge and nothing of Node', async ({ launch }) => {
  const { electron, page, profile } = await launch();
  // A second preload script runs as the app's own does, and can say what that is like.
  const filePath = join(profile, 'probe.cjs');
  writeFileSync(
    filePath,
    `let canReadFiles = true;
     try { require('node:fs'); } catch { canReadFiles = false; }
     window.setByPreload = true;
     const { sandboxed, contextIsolated } = process;
     require('electron').contextBridge.exposeInMainWorld('probe', { sandboxed, contextIsolated, canReadFiles });`,
  );
  await electron.evaluate(
    ({ session }, path) => session.defaultSession.registerPreloadScript({ type: 'frame', filePath: path }),
    filePath,
  );
  await page.reload();

  expect(await page.evaluate('probe')).toEqual({
    sandboxed: true,
    contextIsolated: true,
    canReadFiles: false,
  });
  const leaks = ['require', 'process', 'Buffer', 'setByPreload'];
  expect(await page.evaluate((names) => names.filter((name) => name in window), leaks)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(oubliette))).toEqual(['request', 'listen']);
});

test('the system confines the page’s process', async ({ launch }) => {
  test.skip(SANDBOX_FLAGS.length > 0, 'Chromium has no system sandbox as root.');
  const { electron } = await launch();
  const renderer = await electron.evaluate(({ app }) =>
    app.getAppMetrics().find(({ type }) => type === 'Tab'),
  );
  if (process.platform !== 'linux') expect(renderer?.sandboxed).toBe(true);
  else {
    const filtersOf = (pid?: number): number =>
      Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/Seccomp_filters:\s+(\d+)/)?.[1]);
    expect(filtersOf(renderer?.pid)).toBeGreaterThan(filtersOf(process.pid));
  }
});

test('the CSP stops inline code, eval and the network', async ({ launch, site }) => {
  const { page, errors } = await launch();
  expect(errors).toEqual([]);
  const violations = await page.evaluateHandle((url) => {
    const seen: string[] = [];
    document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      seen.push(`${effectiveDirective} ${blockedURI}`),
    );
    const addScript = (fields: object) =>
      document.head.append(Object.assign(document.createElement('script'), fields));
    addScript({ textContent: 'window.ran = true' });
    addScript({ src: `${url}/script.js` });
    new Image().src = `${url}/picture.png`;
    fetch(`${url}/data`).catch(() => {});
    // The test's own code is exempt from the policy until it yields.
    setTimeout(() => setTimeout('window.ran = true'));
    return seen;
  }, site.url);

  await expect
    .poll(async () => (await violations.jsonValue()).sort())
    .toEqual([
      `connect-src ${site.url}/data`,
      `img-src ${site.url}/picture.png`,
      'script-src eval',
      `script-src-elem ${site.url}/script.js`,
      'script-src-elem inline',
    ]);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(site.visits).toEqual([]);
  errors.length = 0;
});

test('the page cannot leave, open a window or gain a permission', async ({ launch, site }) => {
  const { electron, page } = await launch();
  expect(await page.evaluate((url) => window.open(url), site.url)).toBeNull();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const contents = await (await electron.browserWindow(page)).getProperty('webContents');
  const wasStopped = await contents.evaluate(
    (own, url) =>
      new Promise((resolve) => {
        own.once('will-frame-navigate', (event: Event) => resolve(event.defaultPrevented));
        own.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      }),
    site.url,
  );
  expect(wasStopped).toBe(true);
  expect(site.visits).toEqual([]);
});

test('a message that breaks the protocol is refused', async ({ launch }) => {
  const app = await launch();
  const refused = { ok: false, refusal: { key: 'host.badRequest' } };
  expect(await request(app, 'files.read', {})).toEqual(refused);
  expect(await request(app, 'saves.list', { all: true })).toEqual(refused);
  expect(await request(app, 'saves.list', {})).toEqual({ ok: true, value: [] });
});

test('the native menus follow the language, which is remembered', async ({ launch }) => {
  const app = await launch({ language: 'en' });
  const english = await menuLabels(app);
  expect(english.Game).toEqual(expect.arrayContaining(['Home', 'New Game…', 'Saved Games…']));
  expect(english.File).toContain('Open a File…');
  expect(english.Edit).toEqual(['Undo', 'Redo', 'Cut', 'Copy', 'Paste', 'Select All']);

  await request(app, 'settings.set', { language: 'fr' });
  const french = await menuLabels(app);
  expect(french.Partie).toEqual(expect.arrayContaining(['Accueil', 'Nouvelle partie…']));
  const englishItems = Object.values(english).flat();
  expect(Object.values(french).flat()).toHaveLength(englishItems.length);
  for (const label of Object.values(french).flat()) expect(englishItems).not.toContain(label);

  await app.quit();
  expect(await menuLabels(await launch({ profile: app.profile, language: null }))).toEqual(french);
});

test('a menu item reaches the page', async ({ launch }) => {
  const { electron, page } = await launch({ language: 'fr' });
  await expect(page.getByRole('button').first()).toBeVisible();
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('settings')?.click());
  await expect(page.getByRole('dialog', { name: 'Réglages' })).toBeVisible();
});

test('a second launch ends at once, and brings the first window back', async ({ launch }) => {
  const app = await launch();
  const window = await app.electron.browserWindow(app.page);
  await window.evaluate((own) => own.hide());

  const second = spawn(await ensureElectron(), appArguments(app.profile), {
    env: windowedEnvironment(),
    stdio: 'ignore',
  });
  try {
    await expect.poll(() => second.exitCode).toBe(0);
  } finally {
    second.kill('SIGKILL');
  }
  // While the main process is busy with the second launch, it may collect the promise of this question.
  await expect(async () => expect(await window.evaluate((own) => own.isVisible())).toBe(true)).toPass({
    timeout: 20_000,
  });
  expect(app.electron.windows()).toHaveLength(1);
});

test('a file is opened from the command line, by a second launch and from the menu', async () => {
  const testInfo = test.info();
  const fileTitled = (title: string): string => {
    const path = testInfo.outputPath(`${title}.scenario.json`);
    writeFileSync(path, JSON.stringify({ ...ARENA, id: title.toLowerCase(), title: { en: title } }));
    return path;
  };
  const program = { executablePath: await ensureElectron(), env: windowedEnvironment() };
  const argumentsWith = (title: string) => [
    ...appArguments(testInfo.outputPath('profile')),
    fileTitled(title),
  ];
  const electron = await _electron.launch({ ...program, args: argumentsWith('First') });
  const page = await electron.firstWindow();
  const expectOpened = async (title: string): Promise<void> => {
    await expect(page.getByRole('dialog')).toContainText(title);
    await page.keyboard.press('Escape');
  };
  try {
    await expectOpened('First');
    spawn(program.executablePath, argumentsWith('Second'), { env: program.env, stdio: 'ignore' });
    await expectOpened('Second');

    // Playwright cannot work a native dialog, so the test answers in its place.
    await electron.evaluate(({ dialog, Menu }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      Menu.getApplicationMenu()?.getMenuItemById('openFile')?.click();
    }, fileTitled('Third'));
    await expectOpened('Third');
  } finally {
    await electron.close();
  }
});

test('the window opens where it was left', async ({ launch }) => {
  const boundsOf = async ({ electron, page }: RunningApp) =>
    (await electron.browserWindow(page)).evaluate((own) => own.getBounds());
  const first = await launch({ size: null });
  const opened = await boundsOf(first);
  const moved = { ...opened, x: opened.x + 20, width: opened.width - 60, height: opened.height - 40 };
  await (await first.electron.browserWindow(first.page)).evaluate((own, to) => own.setBounds(to), moved);
  await expect.poll(() => boundsOf(first)).toEqual(moved);
  await first.quit();

  const second = await launch({ profile: first.profile, size: null });
  await expect.poll(() => boundsOf(second)).toEqual(moved);
});

test('a killed app leaves no lock behind, and has lost nothing', async ({ launch }) => {
  const first = await launch();
  await request(first, 'settings.set', { language: 'fr' });
  await first.kill();
  const second = await launch({ profile: first.profile, language: null });
  await expect(second.page.locator('html')).toHaveAttribute('lang', 'fr');
});
