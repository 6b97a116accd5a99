import { cpSync, existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { packagedApp } from '../../scripts/lib/packaging.js';
import { ROOT } from '../../scripts/lib/paths.js';
import { isRoot } from '../../scripts/lib/processes.js';
import { expect } from '../support/app.ts';
import { outsideFolder } from '../support/installed.ts';
import { jsonOf, test, testInstalled } from '../support/installed-tests.ts';
import { screen } from '../support/screens.ts';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
let app = process.env.OUBLIETTE_APP ?? '';
let copy: string | undefined;

test.beforeAll(() => {
  if (app) return;
  const { folder, executable } = packagedApp();
  if (!existsSync(folder)) throw new Error(`There is no ${folder}. Build it with: npm run package`);
  // Inside the checkout, a library that the package lacks would be found all the same.
  copy = outsideFolder();
  cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
  app = join(copy, executable);
});

test.afterAll(() => copy && rmSync(copy, { recursive: true, force: true, maxRetries: 5 }));

testInstalled(() => ({ words: [app], asOrdinaryUser: true }));

test('the fuses are set, so the app cannot be run as Node', async ({ terminalFor }) => {
  const [off, on] = ['0', '1'].map((digit) => digit.charCodeAt(0));
  expect(await getCurrentFuseWire(realpathSync(app))).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  });
  const terminal = terminalFor({ words: [app], asOrdinaryUser: true, env: { ELECTRON_RUN_AS_NODE: '1' } });
  expect((await terminal.run(['--version'])).stdout.trim()).toBe(version);
});

test('the page of an ordinary user runs in the system’s sandbox', async ({ terminalFor }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  const { browser, page, quit } = await terminalFor({ words: [app], asOrdinaryUser: true }).openWindow();
  await expect(screen(page, 'home')).toBeVisible();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderer = processInfo.find(({ type }) => type === 'renderer');
  const status = readFileSync(`/proc/${renderer?.id}/status`, 'utf8');
  expect(status, 'its system calls are filtered').toMatch(/^Seccomp:\t2$/m);
  expect(status, 'it is in a namespace of its own').toMatch(/^NSpid:\t\d+\t\d+/m);
  expect(status, 'it is not root').not.toMatch(/^Uid:\t0\t/m);
  await quit();
});

test('the installed .deb makes the desktop open a bundle with the app', async ({ terminalFor }) => {
  test.skip(!realpathSync(app).startsWith('/opt/'), 'Only an installed package registers the file type.');
  const terminal = terminalFor({ words: [app], asOrdinaryUser: true });
  await jsonOf(terminal, 'generate --seed 7 --size 20 --out made.oubliette');
  const env = { XDG_CONFIG_HOME: terminal.folder };
  const desktop = terminalFor({ words: ['gio'], asOrdinaryUser: true, env });
  const file = join(terminal.folder, 'made.oubliette');
  const { stdout: type } = await desktop.run(['info', '-a', 'standard::content-type', file]);
  expect(type).toContain('application/x-oubliette');
  const { stdout: handlers } = await desktop.run(['mime', 'application/x-oubliette']);
  expect(handlers).toMatch(/^Default application .*: oubliette\.desktop$/m);

  // The desktop starts the app with its usual profile, whose open window is then handed the file.
  const { page, quit } = await terminal.openWindow(`--user-data-dir=${join(terminal.folder, 'Oubliette')}`);
  await expect(screen(page, 'home')).toBeVisible();
  expect(await desktop.run(['open', file], { withDisplay: true })).toMatchObject({ code: 0 });
  await expect(page.locator('.modal.installed')).toBeVisible();
  await quit();
});

test('root runs a verb with the flag that Chromium asks of it', async ({ terminalFor }) => {
  test.skip(!isRoot, 'Only root needs it.');
  const terminal = terminalFor({ words: [app, '--no-sandbox'] });
  expect(await jsonOf(terminal, 'check tutorial.json')).toMatchObject({ ok: true });
});
