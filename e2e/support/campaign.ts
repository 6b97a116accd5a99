import { existsSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, type RunningApp } from './app.ts';
import { dismissStories, press, screen } from './screens.ts';

export const town = (page: Page): Locator => page.locator('[data-screen="town"]');

/** The coins on each hero's plate in town. */
export const purses = (page: Page): Locator => page.locator('[data-member] [data-stat="coins"] b');

export const click = (page: Page, selector: string): Promise<void> => page.locator(selector).first().click();

/** Clicks a control of the town that must change the campaign. */
export async function deal(page: Page, selector: string): Promise<void> {
  const before = (await town(page).getAttribute('data-town-revision')) ?? '';
  await click(page, selector);
  await expect(town(page)).not.toHaveAttribute('data-town-revision', before);
}

/** Clicks from the home screen to the town of a new campaign, with the ready party. */
export async function foundCampaign(page: Page, tale: string, heroes: number): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await click(page, '[data-entry="campaign"]');
  await click(page, '[data-new-campaign]');
  await click(page, `[data-tale="${tale}"]`);
  await click(page, '[data-next]');
  await click(page, `[data-ready-party="${heroes}"]`);
  await click(page, '[data-begin]');
  await expect(town(page)).toBeVisible();
}

export async function setOut(page: Page): Promise<void> {
  await page.locator('[data-set-out]').dblclick();
  await click(page, '[data-begin]');
  await dismissStories(page);
}

/** The referee gives the heroes the game, after knocking out the first of them if asked. */
export async function winByRuling(page: Page, { firstHeroFalls = false } = {}): Promise<void> {
  await click(page, '[data-referee]');
  if (firstHeroFalls) {
    await click(page, '[data-stepper="life"] .stepper-value');
    await press(page, '.menu [data-value="0"]');
  }
  await click(page, '[data-referee-drawer] [data-value="game"]');
  await press(page, '[data-tool="win-heroes"]');
  await expect(screen(page, 'result')).toHaveAttribute('data-winner', 'heroes');
}

/** Clicks an export button, and answers the system's "save as" with that path. */
export async function exportTo(
  { electron, page }: RunningApp,
  selector: string,
  path: string,
): Promise<void> {
  await electron.evaluate(({ session }, chosen) => {
    session.defaultSession.once('will-download', (_event, item) => item.setSavePath(chosen));
  }, path);
  await click(page, selector);
  await expect.poll(() => existsSync(path)).toBe(true);
}

export async function importFile(page: Page, path: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await click(page, '[data-import]');
  await (await chooser).setFiles(path);
}
