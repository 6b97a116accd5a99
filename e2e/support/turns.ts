import { expect, type Page } from '@playwright/test';
import type { Look } from '../player/look.ts';
import { tableRoot } from './screens.ts';

/** The dock offers this screen nothing: a bot or another screen is to play. */
export const isWaiting = ({ question, buttons }: Look): boolean =>
  question === undefined && buttons.every((command) => command === '');

/** Reads the stories that come up, as the bots wait for that, until it is a person's turn or the game is over. */
export async function watchBots(page: Page): Promise<void> {
  const story = page.locator('[data-dismiss]');
  const done = page.locator('[data-bot-to-play="false"][data-pending="false"]');
  do {
    await story.or(done).first().waitFor({ timeout: 120_000 });
    while ((await story.count()) > 0) await story.last().click();
  } while ((await done.count()) === 0);
  await expect(page.locator('[data-refusal]')).toHaveCount(0);
}

export async function setBotSpeed(page: Page, speed: 'slow' | 'normal' | 'fast'): Promise<void> {
  await page.locator('[data-bots]').click();
  await page.locator('[data-players]').click();
  const choice = page.getByRole('dialog').locator(`.bot-speed [data-value="${speed}"]`);
  await choice.click();
  await expect(choice).toHaveAttribute('aria-checked', 'true');
  await page.keyboard.press('Escape');
}

export const roundOf = async (page: Page): Promise<number> =>
  Number(await tableRoot(page).getAttribute('data-round'));
