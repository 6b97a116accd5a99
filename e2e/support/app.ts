import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { ensureDisplay } from '../../scripts/lib/display.js';
import { DIST } from '../../scripts/lib/paths.js';
import { ensureElectron, SANDBOX_FLAGS, windowedEnvironment } from '../../scripts/lib/runtime.js';
import type { Language } from '../../shared/core/text.ts';

export interface LaunchOptions {
  /** The `profile` of an earlier launch, to resume from it. A fresh folder by default. */
  profile?: string;
  /** 1 by default. Null gives random seeds, as players have. */
  seed?: number | null;
  /** English by default. Null leaves it to the saved setting or the system. */
  language?: Language | null;
  /** The size of the window's content, 1280×720 by default. Null leaves the window as it opens. */
  size?: { width: number; height: number } | null;
  /** More Chromium flags, such as `--ignore-gpu-blocklist` for WebGL in software. */
  flags?: string[];
}

export interface RunningApp {
  electron: ElectronApplication;
  page: Page;
  profile: string;
  /** Page errors and CSP violations so far. Any that is left here fails the test. */
  errors: string[];
  /** Ends the app as a player would. */
  quit(): Promise<void>;
  /** Ends the app with no chance to tidy up. */
  kill(): Promise<void>;
}

export type Launch = (options?: LaunchOptions) => Promise<RunningApp>;

const ACTION_TIMEOUT_MS = 30_000;

/** What follows the executable on the app's command line. */
export function appArguments(profile: string, options: LaunchOptions = {}): string[] {
  const { seed = 1, language = 'en', flags = [] } = options;
  return [
    ...SANDBOX_FLAGS,
    ...flags,
    DIST,
    `--user-data-dir=${profile}`,
    ...(seed === null ? [] : [`--seed=${seed}`]),
    ...(language === null ? [] : [`--lang=${language}`]),
  ];
}

async function watchForErrors(page: Page): Promise<string[]> {
  const errors: string[] = [];
  const noteError = (error: Error): void => {
    errors.push(error.stack ?? error.message);
  };
  const noteViolation = (text: string): void => {
    if (/Content.Security.Policy/i.test(text)) errors.push(text);
  };
  page.on('pageerror', noteError);
  page.on('console', (message) => noteViolation(message.text()));
  // The page may have failed before these listeners were there.
  for (const error of await page.pageErrors()) noteError(error);
  for (const message of await page.consoleMessages()) noteViolation(message.text());
  return errors;
}

async function resize(
  electron: ElectronApplication,
  page: Page,
  width: number,
  height: number,
): Promise<void> {
  await expect(async () => {
    // While the app is still starting, the main process may collect the promise of this question too.
    const window = await electron.browserWindow(page);
    await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
    const [innerWidth, innerHeight] = await page.evaluate(() => [
      globalThis.innerWidth,
      globalThis.innerHeight,
    ]);
    // A fractional scale factor rounds the size to whole device pixels.
    expect(Math.abs(innerWidth - width) + Math.abs(innerHeight - height)).toBeLessThanOrEqual(4);
  }).toPass({ timeout: ACTION_TIMEOUT_MS });
}

function killTree(pid: number): void {
  // Playwright starts Electron at the head of its own process group, or under a shell on Windows.
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
  else process.kill(-pid, 'SIGKILL');
}

/** Opens the built app. Prefer the `launch` fixture, which also ends it and checks its errors. */
export async function launchApp(options: LaunchOptions = {}): Promise<RunningApp> {
  const profile = options.profile ?? mkdtempSync(join(tmpdir(), 'oubliette-profile-'));
  const electron = await _electron.launch({
    executablePath: await ensureElectron(),
    args: appArguments(profile, options),
    env: windowedEnvironment(),
    chromiumSandbox: SANDBOX_FLAGS.length === 0,
  });
  const child = electron.process();
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;

  const page = await electron.firstWindow();
  page.setDefaultTimeout(ACTION_TIMEOUT_MS);
  const errors = await watchForErrors(page);
  await page.waitForURL(/^oubliette:/);
  const { size = { width: 1280, height: 720 } } = options;
  if (size) await resize(electron, page, size.width, size.height);

  return {
    electron,
    page,
    profile,
    errors,
    async quit() {
      if (isRunning()) await electron.close();
      await exited;
    },
    async kill() {
      if (isRunning() && child.pid) killTree(child.pid);
      await exited;
    },
  };
}

export const test = base.extend<{ launch: Launch }, { display: undefined }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const close = await ensureDisplay();
      await use(undefined);
      close();
    },
    { scope: 'worker', auto: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, testInfo) => {
    const apps: RunningApp[] = [];
    const freshProfiles: string[] = [];
    await use(async (options = {}) => {
      const app = await launchApp(options);
      apps.push(app);
      if (!options.profile) freshProfiles.push(app.profile);
      return app;
    });

    if (testInfo.status !== testInfo.expectedStatus) {
      // The window may be gone, and the test's own failure matters more than a missing picture.
      const path = testInfo.outputPath('failure.png');
      await apps
        .at(-1)
        ?.page.screenshot({ path })
        .catch(() => {});
    }
    for (const app of apps) await app.kill();
    for (const profile of freshProfiles) rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    expect(
      apps.flatMap((app) => app.errors),
      'page errors and CSP violations',
    ).toEqual([]);
  },
});

export { expect };
