import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { Browser } from '../../main/lan/testing/browser.ts';
import { buildProgram } from '../../scripts/lib/bundles.js';
import { ensureElectron } from '../../scripts/lib/runtime.js';

/** A real `serve` process. */
export interface Served {
  pid: number;
  /** What it printed as it started, or failed to. */
  said: string;
  /** Opens the host's link. Throws if the table did not open. */
  connect(): Promise<Browser>;
  end(signal: NodeJS.Signals): Promise<void>;
}

interface ServeOptions {
  options?: string[];
  /** A command that runs it, such as one that sets a limit. */
  under?: string[];
}

export type Serve = (options?: ServeOptions) => Promise<Served>;

async function start(
  program: string,
  folder: string,
  { options = [], under = [] }: ServeOptions,
): Promise<Served> {
  const serve = ['serve', '--port=0', '--lang=en', '--seed=1', `--user-data-dir=${folder}`, ...options];
  const [command = '', ...args] = [...under, await ensureElectron(), program, ...serve];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'close');
  const said = String(await Promise.race([once(child.stdout, 'data'), exited]));
  child.stdout.resume();
  return {
    pid: child.pid ?? 0,
    said,
    connect() {
      const link = /http:\S+/.exec(said)?.[0];
      if (!link) throw new Error(`The table did not open: ${said}`);
      return Browser.open(link);
    },
    async end(signal) {
      child.kill(signal);
      await exited;
    },
  };
}

/** `serve` starts the command line on `folder`, a profile of the test's own. */
export const test = base.extend<{ folder: string; serve: Serve }, { program: string }>({
  program: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => use(await buildProgram('served', 'main/cli/index.ts')),
    { scope: 'worker', timeout: 120_000 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'oubliette-served-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  serve: async ({ program, folder }, use) => {
    const started: Served[] = [];
    await use(async (options = {}) => {
      const served = await start(program, folder, options);
      started.push(served);
      return served;
    });
    for (const served of started) await served.end('SIGKILL');
  },
});
