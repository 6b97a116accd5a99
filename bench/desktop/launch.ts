import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once as nextEvent } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { ensureDisplay } from '../../scripts/lib/display.js';
import { DIST, ROOT } from '../../scripts/lib/paths.js';
import { ensureElectron, SANDBOX_FLAGS, windowedEnvironment } from '../../scripts/lib/runtime.js';
import { once } from '../../shared/core/memo.ts';
import { SEED } from '../games.ts';
import { check } from '../row.ts';

const PATIENCE_MS = 60_000;

export interface Running {
  page: Page;
  browser: Browser;
  /** When the process was spawned, in milliseconds since 1970. */
  spawnedAt: number;
}

/** Builds the app as `npm start` does, and gives its folder. */
export const builtApp = once((): string => {
  const { status } = spawnSync(process.execPath, [join(ROOT, 'scripts', 'build.js')], {
    stdio: ['ignore', 2, 2],
  });
  check(status === 0, 'The app could not be built.');
  return DIST;
});

function debuggerOf(child: ChildProcess): Promise<string> {
  let said = '';
  return new Promise((resolve, reject) => {
    child.stderr?.on('data', (data) => {
      said += data;
      const address = /DevTools listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    child.once('error', reject).once('exit', () => reject(new Error(`Electron ended: ${said}`)));
  });
}

/** Starts an Electron app for some work, on a display of its own if there is none. Nothing attaches for `aloneMs`. */
export async function withElectron<Value>(
  { app, profile, aloneMs = 0 }: { app: string; profile: string; aloneMs?: number },
  work: (running: Running) => Promise<Value>,
): Promise<Value> {
  const executable = await ensureElectron();
  const closeDisplay = await ensureDisplay();
  const flags = [`--user-data-dir=${profile}`, `--seed=${SEED}`, '--lang=en', '--remote-debugging-port=0'];
  const spawnedAt = Date.now();
  const child = spawn(executable, [...SANDBOX_FLAGS, app, ...flags], {
    env: windowedEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = nextEvent(child, 'close');
  try {
    const [address] = await Promise.all([debuggerOf(child), sleep(aloneMs)]);
    const browser = await chromium.connectOverCDP(address, { timeout: PATIENCE_MS });
    const [context] = browser.contexts();
    check(context, 'Electron has no session.');
    context.setDefaultTimeout(PATIENCE_MS);
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.waitForURL(/^(oubliette|file):/);
    return await work({ page, browser, spawnedAt });
  } finally {
    child.kill('SIGKILL');
    await exited;
    closeDisplay();
  }
}
