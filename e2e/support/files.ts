import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import type { RunningApp } from './app.ts';

/** Writes text, bytes or JSON into the test's own folder, and gives its path. */
export function fileOf(name: string, content: string | Uint8Array | object): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  writeFileSync(path, isRaw ? content : JSON.stringify(content));
  return path;
}

/** Drags files from outside onto the window, through the browser's own input. */
export async function dropFile(page: Page, ...files: string[]): Promise<void> {
  await page.locator('[data-screen]').waitFor();
  const session = await page.context().newCDPSession(page);
  const drag = { x: 400, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await expect(page.locator('.drop-veil')).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await session.detach();
}

/** Picks a format in the open export dialog, answers the system's save dialog, and gives the path. */
export async function saveAs({ electron, page }: RunningApp, format: string, name: string): Promise<string> {
  const path = test.info().outputPath(name);
  await electron.evaluate(({ session }, target) => {
    session.defaultSession.once('will-download', (_event, item) => item.setSavePath(target));
  }, path);
  await page.locator(`.publish [data-format="${format}"]`).click();
  await expect.poll(() => existsSync(path)).toBe(true);
  return path;
}
