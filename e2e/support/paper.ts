import type { Locator, Page } from '@playwright/test';
import { expect } from './app.ts';
import { click, town } from './campaign.ts';

type Trait = 'melee' | 'ranged' | 'magic';

/** What to write on a sheet. Whatever is left out stays as the form has it. */
export interface Sheet {
  level?: number;
  coins?: number | string;
  /** Dice to add to those on the sheet. */
  dice?: Partial<Record<Trait, ('black' | 'silver' | 'gold')[]>>;
  /** Each item is searched for by this name, and the first that is found is taken. */
  items?: string[];
  fallen?: boolean;
}

export interface PaperHero extends Sheet {
  /** The hero is searched for by this name, so one from a pack or the workshop will do. */
  name: string;
}

export const field = (within: Page | Locator, name: string): Locator =>
  within.locator(`[data-field="${name}"]`);

export async function addItem(within: Locator, name: string): Promise<void> {
  await within.getByRole('searchbox').fill(name);
  await within.locator('[data-pick]').first().click();
}

/** Fills in the open form of a hero's sheet, and does not send it. */
export async function writeSheet(
  page: Page,
  { level, coins, dice = {}, items = [], fallen }: Sheet,
): Promise<void> {
  const form = page.locator('.sheet-dialog');
  if (level) await field(form, 'level').locator(`[data-value="${level}"]`).click();
  if (coins !== undefined) await field(form, 'coins').getByRole('textbox').fill(String(coins));
  for (const [trait, added] of Object.entries(dice)) {
    for (const die of added) await form.locator(`[data-trait="${trait}"] [data-add-die="${die}"]`).click();
  }
  for (const name of items) await addItem(form, name);
  if (fallen !== undefined) await field(form, 'fallen').getByRole('switch').setChecked(fallen);
}

export async function submitForm(page: Page): Promise<void> {
  await click(page, '[data-submit]');
  await expect(page.locator('.paper-form')).toHaveCount(0);
}

/** Clicks from the home screen to the party of a new campaign, which starts at that chapter. */
export async function openMuster(page: Page, tale: string, chapter = 1): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await click(page, '[data-entry="campaign"]');
  await click(page, '[data-new-campaign]');
  await click(page, `[data-tale="${tale}"]`);
  await click(page, '[data-next]');
  if (chapter === 1) return;
  await click(page, '[data-first-chapter]');
  await click(page, `[data-chapter="${chapter}"]`);
}

/** Seats a new hero, and opens the form of the sheet. */
export async function openSheetOf(page: Page, name: string): Promise<void> {
  await page.locator('[data-find-hero]').fill(name);
  await page.locator('.roster-card', { has: page.locator('strong', { hasText: name }) }).click();
  await page.locator('[data-seated]', { hasText: name }).locator('[data-enter-sheet]').click();
}

export async function enterHero(page: Page, { name, ...sheet }: PaperHero): Promise<void> {
  await openSheetOf(page, name);
  await writeSheet(page, sheet);
  await submitForm(page);
}

export async function goToTown(page: Page): Promise<void> {
  await click(page, '[data-begin]');
  await expect(town(page)).toBeVisible();
}

/** Clicks from the home screen to the town of a campaign in progress. */
export async function enterCampaign(
  page: Page,
  tale: string,
  chapter: number,
  heroes: PaperHero[],
): Promise<void> {
  await openMuster(page, tale, chapter);
  for (const hero of heroes) await enterHero(page, hero);
  await goToTown(page);
}
