import { hostname } from 'node:os';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from '@playwright/test';
import { ensureBrowser } from '../../scripts/lib/browser.js';
import { test as base, expect } from './app.ts';
import { bringIntoView } from './board.ts';
import { tableRoot } from './screens.ts';

/** A name that the table answers to, and under which a page has no secure context, as on a real phone. */
const TABLE_NAME = `${hostname().split('.')[0]}.local`.toLowerCase();

/** The name of a proxy that a test starts. It is none of the table's own. */
export const PROXY_NAME = 'table.localhost';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

export interface Guest {
  page: Page;
  /** Every message of its sockets, and the text of every script and page that it has loaded. */
  received: string[];
  /** The messages of each of its sockets. */
  frames: string[][];
}

export type Visit = (link: string, device: BrowserContextOptions) => Promise<Guest>;

async function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: await ensureBrowser(),
    args: [
      // No other name resolves, so the browser reaches nothing but the test's own table.
      `--host-resolver-rules=MAP ${TABLE_NAME} 127.0.0.1, MAP ${PROXY_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
    ],
  });
}

/** `visit` opens a link in a browser of its own. Any page error or CSP violation there fails the test. */
export const test = base.extend<{ visit: Visit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  visit: async ({}, use, testInfo) => {
    const browser = await launchBrowser();
    const errors: string[] = [];
    const pages: Page[] = [];
    await use(async (link, device) => {
      const context = await browser.newContext({ locale: 'en', reducedMotion: 'reduce', ...device });
      const page = await context.newPage();
      const received: string[] = [];
      const frames: string[][] = [];
      pages.push(page);
      page.setDefaultTimeout(30_000);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      page.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
      );
      page.on('websocket', (socket) => {
        const own: string[] = [];
        frames.push(own);
        socket.on('framereceived', ({ payload }) => {
          own.push(String(payload));
          received.push(String(payload));
        });
      });
      page.on('response', async (response) => {
        const isText = ['document', 'script'].includes(response.request().resourceType());
        if (isText) received.push(await response.text().catch(() => ''));
      });
      await page.goto(link.replace('127.0.0.1', TABLE_NAME));
      return { page, received, frames };
    });
    if (testInfo.status !== testInfo.expectedStatus) {
      for (const [index, page] of pages.entries()) {
        await page.screenshot({ path: testInfo.outputPath(`guest-${index}.png`) }).catch(() => {});
      }
    }
    await browser.close();
    expect(errors, 'guests’ page errors and CSP violations').toEqual([]);
  },
});

/** In the host's open dialog, lets this computer's own browsers join. Gives the link. */
export async function inviteOnLoopback(host: Page): Promise<string> {
  const loopback = host.locator('.listed [data-value="127.0.0.1"]');
  await loopback.click();
  await expect(loopback).toBeChecked();
  await host.locator('[data-invite]').click();
  return host.locator('[data-link]').innerText();
}

export async function askForSeat({ page }: Guest, name: string, role: string): Promise<void> {
  await page.locator('[data-name]').fill(name);
  await page.locator(`[data-role="${role}"]`).click();
  await page.locator('[data-ask]').click();
  await expect(page.locator('[data-asked]')).toBeVisible();
  await expect(tableRoot(page)).toHaveCount(0);
}

/** The first tap shows what would happen, and the second does it. */
export async function tapTwice(page: Page, mirrored: Locator | string): Promise<void> {
  const { x, y } = await bringIntoView(page, mirrored);
  await page.touchscreen.tap(x, y);
  await expect(page.locator('.board-confirm')).toBeVisible();
  await page.touchscreen.tap(x, y);
}

/** Opens the chat, types a line key by key, and closes it again. */
export async function say(page: Page, text: string, channel?: 'heroes'): Promise<void> {
  await page.locator('[data-chat]').click();
  if (channel) await page.locator(`.chat-panel [data-value="${channel}"]`).click();
  await page.locator('.chat-panel input').pressSequentially(text);
  await page.keyboard.press('Enter');
  await expect(page.locator('.chat-panel .chat-line p').last()).toHaveText(text);
  await page.keyboard.press('Escape');
}
