import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type Browser, chromium, type Page } from '@playwright/test';
import { isRoot } from '../../scripts/lib/processes.js';
import { windowedEnvironment } from '../../scripts/lib/runtime.js';

/** The user and group `nobody`. */
const NOBODY = 65_534;

export interface Command {
  /** The program, and what comes before the user's own words. */
  words: string[];
  /** Root gives up its rights, so that the app runs as it does for players. */
  asOrdinaryUser?: boolean;
  env?: Record<string, string>;
}

interface Printout {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface OpenWindow {
  browser: Browser;
  page: Page;
  /** Ends the app as a player would, and gives its exit code. */
  quit(): Promise<number | null>;
}

/** Outside the checkout, open to all, and with the space and the accent that players' folders have. */
export function outsideFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oubliette été-')));
  chmodSync(folder, 0o755);
  return folder;
}

export function printed(stream: Readable, pattern: RegExp): Promise<string> {
  let seen = '';
  return new Promise((resolve, reject) => {
    stream.on('data', (data) => {
      seen += data;
      const found = pattern.exec(seen);
      if (found) resolve(found[0]);
    });
    stream.on('end', () => reject(new Error(`It ended before printing ${pattern}:\n${seen}`)));
  });
}

/** Someone who types an installed `oubliette` command, in an empty folder of their own. */
export class Terminal {
  readonly folder = outsideFolder();
  readonly profile = join(this.folder, 'profile');
  private readonly children: ChildProcessWithoutNullStreams[] = [];
  private readonly command: Command;
  private readonly user: { uid?: number; gid?: number };

  constructor(command: Command) {
    this.command = command;
    this.user = isRoot && command.asOrdinaryUser ? { uid: NOBODY, gid: NOBODY } : {};
    if (this.user.uid) chownSync(this.folder, NOBODY, NOBODY);
  }

  start(args: string[], { withDisplay = false } = {}): ChildProcessWithoutNullStreams {
    // What npm tells the test about the checkout must not reach the command.
    const hidden = withDisplay ? /^(npm_|INIT_CWD)/ : /^(npm_|INIT_CWD|(WAYLAND_)?DISPLAY)/;
    const inherited = Object.entries(windowedEnvironment()).filter(([name]) => !hidden.test(name));
    const home = this.user.uid ? { HOME: this.folder } : {};
    const env = { ...Object.fromEntries(inherited), ...home, LC_ALL: 'C.UTF-8', ...this.command.env };
    const [program, ...before] = this.command.words;
    const child = spawn(program, [...before, ...args], { cwd: this.folder, env, ...this.user });
    this.children.push(child);
    return child;
  }

  async run(args: string[], { withDisplay = false } = {}): Promise<Printout> {
    const child = this.start(args, { withDisplay });
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { code, stdout, stderr };
  }

  /** The fuses turn off the inspector that Playwright's launcher needs, so this goes by Chromium's own port. */
  async openWindow(...args: string[]): Promise<OpenWindow> {
    const flags = ['--remote-debugging-port=0', `--user-data-dir=${this.profile}`, '--seed=1', '--lang=en'];
    const child = this.start([...flags, ...args], { withDisplay: true });
    const exited = once(child, 'exit');
    const browser = await chromium.connectOverCDP(
      await printed(child.stderr, /ws:\/\/127\.0\.0\.1:\S+(?=\s)/),
    );
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(30_000);
    await page.waitForURL(/^oubliette:/);
    const quit = async (): Promise<number | null> => {
      const session = await browser.newBrowserCDPSession();
      // The app may be gone before it answers.
      session.send('Browser.close').catch(() => {});
      const [code] = await exited;
      return code;
    };
    return { browser, page, quit };
  }

  async close(): Promise<void> {
    for (const child of this.children) {
      if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit');
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
